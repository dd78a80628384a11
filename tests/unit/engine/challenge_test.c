// The rules of the Challenge.
#include "support/games.h"
#include "support/test.h"

static OuroGame challenge(int move_every, const char *board) {
    OuroSetup setup = usual_setup(OURO_MODE_CHALLENGE);
    setup.rules.move_every = (uint8_t)move_every;
    return game_of_board(setup, board);
}

static const char ring[] = "....\n"
                           ".>v.\n"
                           ".@<.\n"
                           "...*\n";

// Returns how many moves the snake made.
static int circle_until_the_end(OuroGame *game) {
    int moves = 0;
    for (OuroDirection way = OURO_UP; game->status == OURO_PLAYING;
         way = (way + 1) % OURO_DIRECTIONS) {
        moves += (ouro_game_step(game, &way) & OURO_EVENT_MOVED) != 0;
    }
    return moves;
}

static void the_fifth_fruit_wins(void **state) {
    (void)state;
    OuroGame game = challenge(7, ">>@*****.\n"
                                 ".........\n"
                                 ".........\n"
                                 ".........\n");
    play_moves(&game, "....");
    assert_int_equal(game.status, OURO_PLAYING);
    play_moves(&game, ".");
    assert_int_equal(game.status, OURO_WON);
    assert_int_equal(game.snakes[0].ending, OURO_ENDING_GOAL);
    assert_int_equal(game.elapsed_ms, 5 * 7 * 1000 / 60);
}

static void a_crash_loses(void **state) {
    (void)state;
    OuroGame game = challenge(7, ring);
    play_moves(&game, "..");
    assert_int_equal(game.status, OURO_DEAD);
}

static void time_runs_out_at_45_seconds_exactly_for_every_speed(void **state) {
    (void)state;
    for (int move_every = 1; move_every <= OURO_MAX_MOVE_EVERY; move_every++) {
        OuroGame game = challenge(move_every, ring);
        assert_int_equal(circle_until_the_end(&game), 45 * 60 / move_every);
        assert_int_equal(game.elapsed_ms, 45000);
        assert_int_equal(game.status, OURO_DRAW);
        assert_int_equal(game.snakes[0].ending, OURO_ENDING_TIME_UP);
    }
}

static void there_is_no_wrap(void **state) {
    (void)state;
    OuroRules rules = ouro_default_rules(OURO_MODE_CHALLENGE);
    assert_int_equal(rules.move_every, 7);
    rules.wrap = true;
    assert_int_equal(ouro_rules_check(&rules), OURO_OPTION_NOT_IN_MODE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_fifth_fruit_wins),
        cmocka_unit_test(a_crash_loses),
        cmocka_unit_test(time_runs_out_at_45_seconds_exactly_for_every_speed),
        cmocka_unit_test(there_is_no_wrap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
