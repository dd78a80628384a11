// Keeps each snake's worst recent lag, and leaves room for half as much again.
#include "arena/battlesnake/margin.h"

#include <math.h>

static const double UNMEASURED_SHARE = 1.0 / 3; // of the timeout, until a lag is known
static const double USABLE_SHARE = 0.9;         // the rest is for a hitch that is yet to be seen
static const double SPARE_MS = 15;
static const double LAG_FACTOR = 1.5;
static const double FADING = 0.95; // what is left of an old lag after each turn

// The FNV-1a hash.
static uint64_t hash_word(uint64_t hash, LineWord word) {
    for (size_t index = 0; index < word.length; index++) {
        hash = (hash ^ (uint8_t)word.start[index]) * UINT64_C(0x100000001b3);
    }
    return hash;
}

static Margin *margin_of(Margins *margins, const SnakeRequest *request) {
    uint64_t id = hash_word(UINT64_C(0xcbf29ce484222325), request->game_id);
    id = hash_word(id, request->own_id);
    Margin *found = margins->snakes;
    for (Margin *each = found; each < margins->snakes + MARGIN_SNAKES && found->id != id; each++) {
        if (each->id == id || each->last_use < found->last_use) {
            found = each;
        }
    }
    if (found->id != id) {
        *found = (Margin){.id = id, .turn = request->line.turn};
    }
    found->last_use = ++margins->uses;
    return found;
}

double margins_allow_ms(Margins *margins, const SnakeRequest *request) {
    Margin *margin = margin_of(margins, request);
    if (request->line.turn - 1 == margin->turn && request->latency_ms > 0) {
        double lag_ms = fmax(0, request->latency_ms - margin->thought_ms);
        if (request->latency_ms >= request->timeout_ms) { // the engine has stopped counting
            lag_ms = fmax(lag_ms, request->timeout_ms / 2.0);
        }
        margin->lag_ms = fmax(lag_ms, FADING * margin->lag_ms);
        margin->is_measured = true;
    }
    double ms = request->timeout_ms * UNMEASURED_SHARE;
    if (margin->is_measured) {
        ms = request->timeout_ms * USABLE_SHARE - SPARE_MS - LAG_FACTOR * margin->lag_ms;
    }
    // An answer that is late may not have been noted when the next request comes.
    margin->turn = request->line.turn;
    margin->thought_ms = fmin(fmax(ms, 0), MARGIN_MOST_MS);
    return margin->thought_ms;
}

void margins_note(Margins *margins, const SnakeRequest *request, double thought_ms) {
    Margin *margin = margin_of(margins, request);
    if (margin->turn == request->line.turn) {
        margin->thought_ms = fmin(thought_ms, margin->thought_ms); // any overrun counts as lag
    }
}
