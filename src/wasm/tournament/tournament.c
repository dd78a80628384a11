// The schedule and the ratings of `ouro tournament`, for a class's tournament in the lab. The page
// plays the games itself, and reports their results here: see web/lab/class/tournament.js.
#include "play/tournament/ratings.h"
#include "wasm/bridge.h"

static Schedule schedule;
static Ratings ratings;
static Placing placings[OURO_SEAT_LIMIT];

// Returns false if there are too many bots.
EXPORT(bool, start, int bot_count, int seats, int meetings) {
    if (bot_count > TOURNAMENT_MAX_BOTS) {
        return false;
    }
    schedule_start(&schedule, bot_count, seats, meetings);
    ratings_start(&ratings, bot_count, seats);
    return true;
}

// Answers null after the last game.
EXPORT(const char *, next_pairing, void) {
    Pairing pairing;
    if (!schedule_next(&schedule, &pairing)) {
        return "null";
    }
    Text *json = begin_json('{');
    json_number(json, "round", pairing.round);
    json_open(json, "bots", '[');
    for (int seat = 0; seat < schedule.seats; seat++) {
        json_number(json, NULL, pairing.bots[seat]);
    }
    json_close(json, ']');
    return end_json(json);
}

// Call it for each seat of a game in turn. The game counts with the last.
EXPORT(void, add_result, int seat, int bot, int place, bool forfeited) {
    placings[seat] = (Placing){bot, forfeited ? -(OURO_SEAT_LIMIT + 1) : -place};
    if (seat == ratings.field - 1) {
        ratings_add(&ratings, placings);
    }
}

// The bots, best first.
EXPORT(const char *, standings, void) {
    ratings_fit(&ratings);
    Text *json = begin_json('[');
    for (int row = 0; row < ratings.bot_count; row++) {
        int bot = ratings.best_first[row];
        json_open(json, NULL, '{');
        json_number(json, "bot", bot);
        json_number(json, "rank", ratings.of[bot].rank);
        json_number(json, "rating", ratings.of[bot].elo);
        json_close(json, '}');
    }
    return end_json(json);
}
