// Each check steers a snake from meal to meal, and compares what happens with what was asked for.
#include "lab/runner/checks.h"

#include "base/numbers.h"
#include "engine/twists/common/places.h"

#include <assert.h>
#include <limits.h>
#include <string.h>

enum {
    SEED = 1,
    MEALS = 12,
    OWN_TWIST_MEALS = 50,
    PATIENCE = 2000,              // steps
    OWN_TWIST = OURO_TWIST_RUBBLE // a student's twist takes this one's place
};

static const Finding PASS = {0};

static OuroGame game;

static bool start(OuroGame *fresh, OuroModeId mode, unsigned twists) {
    OuroSetup setup = {.rules = ouro_default_rules(mode), .seed = SEED};
    setup.rules.twists = twists;
    return ouro_game_start(fresh, &setup) == OURO_OK;
}

static int steps_to_food(OuroCell from) {
    int least = OURO_MAX_AREA;
    for (int cell = 0; cell < ouro_cell_count(&game); cell++) {
        if (game.tiles[cell] == OURO_TILE_FOOD) {
            least = smaller(least, ouro_distance(&game, from, (OuroCell)cell));
        }
    }
    return least;
}

// It never tries a step on a copy, since a beginner's twist may count in a static variable.
static OuroDirection toward_food(void) {
    OuroDirection best = OURO_NO_INPUT;
    int least = INT_MAX;
    for (OuroDirection input = 0; input < OURO_DIRECTIONS; input++) {
        OuroCell next = ouro_neighbour(&game, game.snakes[0].head, ouro_input_way(&game, 0, input));
        if (ouro_move_is_safe(&game, 0, input) && steps_to_food(next) < least) {
            best = input;
            least = steps_to_food(next);
        }
    }
    return best;
}

static unsigned step(OuroGame *played, OuroDirection input) {
    return ouro_game_step(played, &input);
}

static bool eat(void) {
    for (int steps = 0; steps < PATIENCE && game.status == OURO_PLAYING; steps++) {
        if (step(&game, toward_food()) & OURO_EVENT_ATE) {
            return true;
        }
    }
    return false;
}

// Plays Classic, and has `look` judge the game at its start and after each meal.
static Finding follow_meals(unsigned twists, Finding (*look)(int meals)) {
    bool playable = start(&game, OURO_MODE_CLASSIC, twists);
    for (int meals = 0; meals <= MEALS; meals++) {
        if (!playable || (meals > 0 && !eat())) {
            return (Finding){.failure = "unplayable"};
        }
        Finding finding = look(meals);
        finding.passed = meals;
        if (finding.found != finding.wanted) {
            return finding;
        }
    }
    return PASS;
}

static Finding look_at_pace(int meals) {
    int interval = 250 - 20 * meals;
    return (Finding){"pace", meals, game.interval_ms, interval > 70 ? interval : 70, 0};
}

static Finding look_at_length(int meals) {
    int length = game.snakes[0].length + game.lists.growing;
    return (Finding){"length", meals, length, OURO_START_LENGTH + 2 * meals, 0};
}

static Finding look_at_score(int meals) {
    return (Finding){"score", meals, (int)game.score, meals + 2 * (meals / 3), 0};
}

static Finding check_challenge(void) {
    int meals = 0;
    bool playable = start(&game, OURO_MODE_CHALLENGE, 0);
    while (playable && meals < MEALS && eat()) {
        meals++;
    }
    if (game.status != OURO_WON || meals != 10) {
        return (Finding){game.status == OURO_WON ? "goal" : "no_win", meals, meals, 10, 0};
    }
    // Turning right for ever, the snake neither eats nor crashes.
    start(&game, OURO_MODE_CHALLENGE, 0);
    while (game.status == OURO_PLAYING && game.steps < PATIENCE) {
        step(&game, (game.snakes[0].heading + 1) % OURO_DIRECTIONS);
    }
    int seconds = (int)(game.elapsed_ms / 1000);
    return seconds == 60 ? PASS : (Finding){"time", 0, seconds, 60, 1};
}

static bool plays_like(const OuroGame *plain) {
    return game.status == plain->status && game.score == plain->score &&
           game.interval_ms == plain->interval_ms && game.lists.light == plain->lists.light &&
           memcmp(game.tiles, plain->tiles, (size_t)ouro_cell_count(&game)) == 0;
}

// Any twist will do if it changes something, and still lets the snake eat.
static Finding check_own_twist(void) {
    static OuroGame plain;
    start(&plain, OURO_MODE_CLASSIC, 1U << OURO_TWIST_PEACEFUL); // the same as none until a crash
    bool playable = start(&game, OURO_MODE_CLASSIC, 1U << OWN_TWIST);
    bool differs = false;
    int meals = 0;
    while (playable && game.status == OURO_PLAYING && game.steps < PATIENCE) {
        OuroDirection input = meals < OWN_TWIST_MEALS ? toward_food() : OURO_NO_INPUT;
        bool crashes = !ouro_move_is_safe(&plain, 0, input);
        meals += (step(&game, input) & OURO_EVENT_ATE) != 0;
        step(&plain, input);
        differs |= crashes ? game.status != OURO_DEAD : !plays_like(&plain);
    }
    return meals < 3 ? (Finding){.failure = "unplayable"}
           : differs ? PASS
                     : (Finding){.failure = "same", .meals = meals, .found = (int)game.steps};
}

Finding check_exercise(Span exercise) {
    if (span_is(exercise, "pace")) {
        return follow_meals(0, look_at_pace);
    }
    if (span_is(exercise, "challenge")) {
        return check_challenge();
    }
    if (span_is(exercise, "grow")) {
        return follow_meals(1U << OWN_TWIST, look_at_length);
    }
    if (span_is(exercise, "bonus")) {
        return follow_meals(1U << OWN_TWIST, look_at_score);
    }
    assert(span_is(exercise, "own"));
    return check_own_twist();
}
