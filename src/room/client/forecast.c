// A client cannot know where new food will fall. So it plays on twice, with different guesses at
// chance, and shows only what both agree on.
#include "room/client/forecast.h"

#include "play/game/pace.h"
#include "room/match/blind_step.h"

#include <string.h>

void timed_game_pass(TimedGame *position, unsigned events) {
    trace_after_step(&position->trace, &position->game, events);
    position->wait_ms = pace_wait_ms(&position->game, events, position->people);
    position->due_ms += position->wait_ms;
}

// Most players do turn before a wall, and a crash that is then taken back is the worse mistake.
static OuroDirection likely_turn(const TimedGame *position, int seat) {
    return position->absent & 1U << seat ? OURO_ABSENT : safe_turn(&position->game, seat);
}

// A new round is laid out by chance, and its countdown leaves time to hear of it.
static void play_on(TimedGame *position, int seat, double until_ms, uint64_t guess) {
    OuroGame *game = &position->game;
    while ((double)position->due_ms <= until_ms && game->status == OURO_PLAYING &&
           !game->match.between_rounds) {
        OuroDirection turns[OURO_SEAT_LIMIT];
        for (int each = 0; each < ouro_rules_seats(&game->rules); each++) {
            turns[each] =
                each == seat ? turns_take(&position->turns, game) : likely_turn(position, each);
        }
        trace_before_step(&position->trace, game);
        timed_game_pass(position, blind_step(game, turns, guess));
        // Which side a royale loses is for the server to tell.
        memcpy(game->hazards.lost, position->trace.before.hazards.lost, sizeof game->hazards.lost);
    }
}

static void keep_common_lists(OuroLists *lists, const OuroLists *other) {
    int kept = 0;
    for (int index = 0; index < lists->piece_count && index < other->piece_count; index++) {
        if (lists->pieces[index].cell == other->pieces[index].cell) {
            lists->pieces[kept++] = lists->pieces[index];
        }
    }
    lists->piece_count = (uint16_t)kept;
    for (int seat = 0; seat < OURO_SEAT_LIMIT; seat++) {
        if (lists->fighters[seat].entry != other->fighters[seat].entry) {
            lists->fighters[seat].entry = 0;
        }
    }
}

// The result is only for drawing: the engine could not play on from it.
static void keep_common(OuroGame *game, const OuroGame *other) {
    for (int cell = 0; cell < ouro_cell_count(game); cell++) {
        if (game->tiles[cell] != other->tiles[cell] &&
            !ouro_cell_is(game, (OuroCell)cell, OURO_IS_BODY)) {
            game->tiles[cell] = OURO_TILE_FREE;
        }
    }
    if (game->listed) {
        keep_common_lists(&game->lists, &other->lists);
    }
    int kept = 0;
    for (int index = 0; index < game->chase.hunter_count; index++) {
        OuroHunter hunter = game->chase.hunters[index];
        OuroPoint there = other->chase.hunters[index].head;
        if (hunter.moves > 0 || (hunter.head.x == there.x && hunter.head.y == there.y)) {
            game->chase.hunters[kept++] = hunter;
        }
    }
    game->chase.hunter_count = (uint8_t)kept;
}

void forecast(TimedGame *shown, const TimedGame *known, int seat, double until_ms) {
    double limit_ms = (double)(known->due_ms + FORECAST_LONGEST_MS);
    if (until_ms > limit_ms) {
        until_ms = limit_ms;
    }
    TimedGame other = *known;
    *shown = *known;
    play_on(shown, seat, until_ms, 0);
    play_on(&other, seat, until_ms, 1);
    keep_common(&shown->game, &other.game);
    keep_common(&shown->trace.before, &other.trace.before);
}
