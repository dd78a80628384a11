// The pilot and the coach where moves are not plain.
#include "ouro/coach.h"
#include "support/flight.h"
#include "support/games.h"
#include "support/test.h"

enum {
    WANTED_SCORE = 25,
    STEP_LIMIT = 3000,
};

static void it_reaches_25_points_in_every_twist(void **state) {
    (void)state;
    for (int twist = 0; twist < OURO_TWIST_COUNT; twist++) {
        OuroSetup setup = usual_setup(OURO_MODE_CLASSIC);
        setup.rules.twists = (1U << twist);
        setup.rules.goal = WANTED_SCORE;
        OuroGame game;
        ouro_game_start(&game, &setup);
        OuroPilot *pilot = flight_pilot(OURO_STRATEGY_LANES);
        while (game.status == OURO_PLAYING && game.steps < STEP_LIMIT) {
            flight_step(pilot, &game);
        }
        assert_int_equal(game.status, OURO_WON);
    }
}

static void neither_it_nor_the_coach_reads_the_generator(void **state) {
    (void)state;
    uint64_t random = 1;
    for (int round = 0; round < 12; round++) {
        OuroSetup setup = random_setup(&random, OURO_MODE_CLASSIC);
        setup.rules.twists =
            (uint16_t)(1U << OURO_TWIST_FLYING | test_random(&random, 1 << OURO_TWIST_COUNT));
        OuroGame game;
        ouro_game_start(&game, &setup);
        OuroPilot *pilot = flight_pilot(OURO_STRATEGY_LANES);
        while (game.status == OURO_PLAYING && game.steps < 30) {
            OuroGame other = game;
            other.random = ~game.random;
            assert_int_equal(ouro_pilot_move(pilot, &other), ouro_pilot_move(pilot, &game));
            OuroAdvice advice[] = {ouro_coach_advise(&game), ouro_coach_advise(&other)};
            assert_memory_equal(&advice[0], &advice[1], sizeof(OuroAdvice));
            flight_step(pilot, &game);
        }
    }
}

static void the_coach_judges_by_the_twists_rules(void **state) {
    (void)state;
    const char *dead_end = "......\n"
                           "...##.\n"
                           ">>@..#\n"
                           "...##*\n"
                           "......\n";
    OuroGame game = game_of_board(twisted_setup("flip"), dead_end);
    OuroAdvice advice = ouro_coach_advise(&game);
    assert_int_equal(advice.verdicts[OURO_RIGHT], OURO_VERDICT_TRAP);
    assert_true(advice.suggestion == OURO_UP || advice.suggestion == OURO_DOWN);

    // A food at its end turns the snake round, so there it is a way out.
    game = game_of_board(twisted_setup("flip"), "......\n"
                                                "...##.\n"
                                                ">>@.*#\n"
                                                "...##.\n"
                                                "......\n");
    assert_int_equal(ouro_coach_advise(&game).verdicts[OURO_RIGHT], OURO_VERDICT_OPEN);

    game = game_of_board(twisted_setup("peaceful"), dead_end);
    assert_int_equal(ouro_coach_advise(&game).verdicts[OURO_RIGHT], OURO_VERDICT_OPEN);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_reaches_25_points_in_every_twist),
        cmocka_unit_test(neither_it_nor_the_coach_reads_the_generator),
        cmocka_unit_test(the_coach_judges_by_the_twists_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
