// The schedule and the ratings of `ouro tournament`, for a class's tournament in the lab. The page
// plays the games itself, and reports their results here: see web/lab/class/tournament.js.
#include "play/tournament/ratings.h"
#include "wasm/bridge.h"

static Schedule schedule;
static Ratings ratings;
static Placing placings[TOURNAMENT_MAX_BOTS];

// Each bot plays alone, once in each round. Returns false if there are too many bots.
EXPORT(bool, start, int bot_count, int rounds) {
    if (bot_count > TOURNAMENT_MAX_BOTS) {
        return false;
    }
    schedule_start(&schedule, bot_count, 1, rounds);
    ratings_start(&ratings, bot_count, bot_count);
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
    json_number(json, "bot", pairing.bots[0]);
    return end_json(json);
}

// Call it for each game in turn. Tells whether that was its round's last, and the round now counts.
EXPORT(bool, add_result, int bot, int score) {
    placings[bot] = (Placing){bot, score};
    bool ends_round = bot == ratings.field - 1;
    if (ends_round) {
        ratings_add(&ratings, placings);
    }
    return ends_round;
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
