// The autopilot as its callers meet it: in any position, and called in any order.
#include "play/options/mazes.h"
#include "support/flight.h"
#include "support/games.h"
#include "support/test.h"

enum {
    FULL = OURO_MAX_AREA + 1
};

static OuroGame position(const char *text) {
    return game_of_board((OuroSetup){.rules = ouro_default_rules(OURO_MODE_CLASSIC)}, text);
}

static OuroStatus finish(OuroStrategy strategy, OuroGame game) {
    flight_until(flight_pilot(strategy), &game, FULL);
    return game.status;
}

static void it_sees_only_what_a_player_sees(void **state) {
    (void)state;
    static OuroPilot blindfolded;
    uint64_t random = 1;
    for (OuroStrategy strategy = 0; strategy < OURO_STRATEGY_COUNT; strategy++) {
        OuroPilot *pilot = flight_pilot(strategy);
        blindfolded = *pilot;
        for (OuroGame game = flight_start(8, 8, false, 3); game.status == OURO_PLAYING;) {
            OuroGame shown = game;
            shown.random = test_random(&random, UINT32_MAX);
            shown.steps = shown.score = shown.elapsed_ms = test_random(&random, UINT32_MAX);
            OuroDirection move = ouro_pilot_move(pilot, &game);
            assert_int_equal(ouro_pilot_move(&blindfolded, &shown), move);
            ouro_game_step(&game, &move);
        }
    }
}

static void asking_twice_or_reusing_a_pilot_changes_no_move(void **state) {
    (void)state;
    static OuroPilot used;
    for (OuroStrategy strategy = 0; strategy < OURO_STRATEGY_COUNT; strategy++) {
        OuroPilot *pilot = flight_pilot(strategy);
        used = *pilot;
        OuroGame other = flight_start(9, 6, true, 1);
        flight_until(&used, &other, 20);
        for (OuroGame game = flight_start(6, 9, false, 2); game.status == OURO_PLAYING;) {
            OuroDirection move = ouro_pilot_move(pilot, &game);
            assert_int_equal(ouro_pilot_move(&used, &game), move);
            assert_int_equal(ouro_pilot_move(&used, &game), move);
            ouro_game_step(&game, &move);
        }
    }
}

static void the_plan_is_the_way_that_it_then_goes(void **state) {
    (void)state;
    OuroPilot *pilot = flight_pilot(OURO_STRATEGY_LANES);
    OuroCell plan[OURO_MAX_AREA];
    assert_int_equal(ouro_pilot_plan(pilot, plan, OURO_MAX_AREA), 0);
    for (OuroGame game = flight_start(8, 8, false, 1); game.status == OURO_PLAYING;) {
        ouro_pilot_move(pilot, &game);
        int steps = ouro_pilot_plan(pilot, plan, OURO_MAX_AREA);
        assert_int_equal(ouro_tile(&game, plan[steps - 1]), OURO_TILE_FOOD);
        for (int step = 0; step < steps; step++) {
            OuroCell next[1];
            flight_step(pilot, &game);
            assert_int_equal(game.snakes[0].head, plan[step]);
            assert_int_equal(ouro_pilot_plan(pilot, next, 1), 1);
            assert_int_equal(next[0], plan[step]);
        }
    }
}

static void several_foods_keep_the_guarantee(void **state) {
    (void)state;
    for (int round = 0; round < 120; round++) {
        OuroSetup setup = {.rules = ouro_default_rules(OURO_MODE_CLASSIC), .seed = (uint64_t)round};
        uint64_t random = setup.seed;
        setup.rules.width = (uint8_t)(OURO_MIN_SIDE + test_random(&random, 6));
        setup.rules.height = (uint8_t)(OURO_MIN_SIDE + test_random(&random, 6));
        setup.rules.wrap = test_random(&random, 2);
        setup.rules.foods = (uint8_t)(2 + test_random(&random, OURO_FOOD_LIMIT - 1));
        OuroGame game;
        assert_int_equal(ouro_game_start(&game, &setup), OURO_OK);
        assert_int_equal(finish((OuroStrategy)(round % OURO_STRATEGY_TAIL), game), OURO_WON);
    }
}

static void it_wins_after_untidy_play(void **state) {
    (void)state;
    for (int round = 0; round < 60; round++) {
        OuroGame game = flight_start(10, 10, round % 2, (uint64_t)round);
        flight_until(flight_pilot(OURO_STRATEGY_TAIL), &game, 10 + round);
        assert_int_equal(finish((OuroStrategy)(round % OURO_STRATEGY_TAIL), game), OURO_WON);
    }
}

static void it_notices_moves_that_were_not_its_own(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 20; seed++) {
        OuroPilot *pilot = flight_pilot(OURO_STRATEGY_LANES);
        OuroGame game = flight_start(10, 10, true, seed);
        uint64_t random = seed;
        // So short a snake cannot shut itself in.
        while (game.snakes[0].length < 6) {
            OuroDirection move = ouro_pilot_move(pilot, &game);
            assert_true(ouro_move_is_safe(&game, 0, move));
            OuroDirection key = (OuroDirection)test_random(&random, 2 * OURO_DIRECTIONS);
            bool overrules = key < OURO_DIRECTIONS && ouro_move_is_safe(&game, 0, key);
            ouro_game_step(&game, overrules ? &key : &move);
        }
        flight_until(pilot, &game, FULL);
        assert_int_equal(game.status, OURO_WON);
    }
}

static void it_waits_in_a_pocket_for_the_tail_to_open_it(void **state) {
    (void)state;
    OuroGame game = position("v<<<<<<<\n"
                             "v...@<<^\n"
                             "v.....^^\n"
                             ">>>>>>^^\n"
                             "........\n"
                             "*.......\n");
    assert_int_equal(finish(OURO_STRATEGY_LANES, game), OURO_WON);
}

static void it_ends_a_game_that_cannot_be_won(void **state) {
    (void)state;
    const char *dead_end = "....####\n"
                           ">>@....*\n"
                           "....####\n"
                           "....####\n";
    for (OuroStrategy strategy = 0; strategy < OURO_STRATEGY_COUNT; strategy++) {
        OuroGame game = position(dead_end);
        flight_until(flight_pilot(strategy), &game, FULL);
        assert_int_equal(game.status, OURO_DEAD);
        assert_int_equal(game.score, 1);
    }
}

static void it_answers_when_every_move_crashes_and_after_the_crash(void **state) {
    (void)state;
    OuroGame game = position("@<..\n"
                             ">^..\n"
                             "^...\n"
                             "^..*\n");
    OuroPilot *pilot = flight_pilot(OURO_STRATEGY_LANES);
    for (int call = 0; call < 3; call++) {
        flight_step(pilot, &game);
        assert_int_equal(game.status, OURO_DEAD);
    }
}

static void it_survives_without_food_and_leaves_the_apple_alone(void **state) {
    (void)state;
    OuroPilot *pilot = flight_pilot(OURO_STRATEGY_LANES);
    OuroGame game = position("....\n>>@*\n....\n....\n");
    game.tiles[ouro_cell_at(&game, 3, 1)] = OURO_TILE_FREE;
    for (int step = 0; step < 100; step++) {
        assert_int_equal(flight_step(pilot, &game), OURO_EVENT_MOVED);
    }
    OuroSetup reverse = {.rules = ouro_default_rules(OURO_MODE_REVERSE)};
    assert_int_equal(ouro_game_start(&game, &reverse), OURO_OK);
    assert_int_equal(ouro_pilot_move(pilot, &game), OURO_NO_INPUT);
}

static void it_fills_most_of_every_maze(void **state) {
    (void)state;
    for (int level = 0; level < maze_count(); level++) {
        OuroSetup setup = {.rules = ouro_default_rules(OURO_MODE_CLASSIC), .seed = 1};
        setup.rules.wrap = maze_wants_wrap(level);
        maze_apply(level, &setup);
        OuroGame game;
        assert_int_equal(ouro_game_start(&game, &setup), OURO_OK);
        flight_until(flight_pilot(OURO_STRATEGY_LANES), &game, game.free_cells * 9 / 10);
        assert_int_equal(game.status, OURO_PLAYING);
    }
}

static void it_wins_the_challenge(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 20; seed++) {
        OuroSetup setup = {.rules = ouro_default_rules(OURO_MODE_CHALLENGE), .seed = seed};
        OuroGame game;
        assert_int_equal(ouro_game_start(&game, &setup), OURO_OK);
        assert_int_equal(finish(OURO_STRATEGY_LANES, game), OURO_WON);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_sees_only_what_a_player_sees),
        cmocka_unit_test(asking_twice_or_reusing_a_pilot_changes_no_move),
        cmocka_unit_test(the_plan_is_the_way_that_it_then_goes),
        cmocka_unit_test(several_foods_keep_the_guarantee),
        cmocka_unit_test(it_wins_after_untidy_play),
        cmocka_unit_test(it_notices_moves_that_were_not_its_own),
        cmocka_unit_test(it_waits_in_a_pocket_for_the_tail_to_open_it),
        cmocka_unit_test(it_ends_a_game_that_cannot_be_won),
        cmocka_unit_test(it_answers_when_every_move_crashes_and_after_the_crash),
        cmocka_unit_test(it_survives_without_food_and_leaves_the_apple_alone),
        cmocka_unit_test(it_fills_most_of_every_maze),
        cmocka_unit_test(it_wins_the_challenge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
