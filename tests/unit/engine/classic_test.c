// The rules of Classic, as text boards.
#include "support/games.h"
#include "support/test.h"

static OuroGame walled(const char *board) {
    return game_of_board(usual_setup(OURO_MODE_CLASSIC), board);
}

static OuroGame wrapped(const char *board) {
    OuroSetup setup = usual_setup(OURO_MODE_CLASSIC);
    setup.rules.wrap = true;
    return game_of_board(setup, board);
}

static void starts_in_the_middle_heading_right(void **state) {
    (void)state;
    OuroSetup setup = usual_setup(OURO_MODE_CLASSIC);
    OuroGame game;
    assert_int_equal(ouro_game_start(&game, &setup), OURO_OK);
    assert_int_equal(game.rules.width * game.rules.height, 400);
    assert_int_equal(game.snakes[0].head, ouro_cell_at(&game, 10, 10));
    assert_int_equal(game.snakes[0].tail, ouro_cell_at(&game, 8, 10));
    assert_int_equal(game.snakes[0].heading, OURO_RIGHT);
    assert_int_equal(game.food_cells, 1);
    assert_int_equal(game.interval_ms, 170);
}

static void a_step_adds_a_head_and_drops_the_tail(void **state) {
    (void)state;
    OuroGame game = walled(".....\n"
                           ">>@..\n"
                           "....*\n"
                           ".....\n");
    assert_int_equal(play_moves(&game, "RD"), OURO_EVENT_MOVED);
    assert_board(&game, ".....\n"
                        "..>v.\n"
                        "...@*\n"
                        ".....\n");
}

static void eating_keeps_the_tail_and_brings_new_food(void **state) {
    (void)state;
    OuroGame game = walled("####\n"
                           ">>@*\n"
                           "###.\n"
                           "####\n");
    assert_int_equal(play_moves(&game, "."), OURO_EVENT_MOVED | OURO_EVENT_ATE);
    assert_board(&game, "####\n"
                        ">>>@\n"
                        "###*\n"
                        "####\n");
    assert_int_equal(game.score, 1);
}

static void a_reversal_is_ignored(void **state) {
    (void)state;
    OuroGame game = walled(".....\n"
                           ">>@..\n"
                           ".....\n"
                           "....*\n");
    play_moves(&game, "L");
    assert_board(&game, ".....\n"
                        ".>>@.\n"
                        ".....\n"
                        "....*\n");
}

static void the_head_may_enter_the_cell_that_the_tail_leaves(void **state) {
    (void)state;
    OuroGame game = walled("....\n"
                           ".>v.\n"
                           ".@<.\n"
                           "...*\n");
    play_moves(&game, "U");
    assert_board(&game, "....\n"
                        ".@v.\n"
                        ".^<.\n"
                        "...*\n");
    assert_int_equal(game.status, OURO_PLAYING);
}

static void a_crash_leaves_the_position_before_it(void **state) {
    (void)state;
    const char *board = "#@<.\n"
                        ".>^.\n"
                        ">^..\n"
                        "...*\n";
    const char *moves[] = {"U", ".", "D"};
    const OuroEnding endings[] = {OURO_ENDING_EDGE, OURO_ENDING_WALL, OURO_ENDING_SELF};
    for (int index = 0; index < 3; index++) {
        OuroGame game = walled(board);
        assert_int_equal(play_moves(&game, moves[index]),
                         OURO_EVENT_CRASHED | OURO_EVENT_GAME_OVER);
        assert_int_equal(game.status, OURO_DEAD);
        assert_int_equal(game.snakes[0].ending, endings[index]);
        assert_int_equal(play_moves(&game, "D"), 0);
        assert_board(&game, board);
    }
}

static void wrap_joins_all_four_edges(void **state) {
    (void)state;
    OuroGame game = wrapped("..>>@\n"
                            ".....\n"
                            "..*..\n"
                            ".....\n");
    play_moves(&game, "RU");
    assert_board(&game, "^...>\n"
                        ".....\n"
                        "..*..\n"
                        "@....\n");
    play_moves(&game, "LD");
    assert_board(&game, "....@\n"
                        ".....\n"
                        "..*..\n"
                        "<...v\n");
}

static void the_last_food_wins(void **state) {
    (void)state;
    OuroGame game = walled("v<<<\n"
                           ">>v^\n"
                           "*@<^\n"
                           ">>>^\n");
    assert_true(play_moves(&game, ".") & OURO_EVENT_GAME_OVER);
    assert_int_equal(game.status, OURO_WON);
    assert_int_equal(game.score, 13);
}

static void sealed_pockets_get_no_food_and_do_not_delay_the_win(void **state) {
    (void)state;
    OuroGame game = walled(">>@*.\n"
                           "#####\n"
                           ".....\n"
                           ".....\n");
    play_moves(&game, "..");
    assert_board(&game, ">>>>@\n"
                        "#####\n"
                        ".....\n"
                        ".....\n");
    assert_int_equal(game.status, OURO_WON);
}

static void wrap_can_open_a_pocket(void **state) {
    (void)state;
    const char *board = ">>@*.\n"
                        "#####\n"
                        ".....\n"
                        ".....\n";
    assert_int_equal(walled(board).free_cells, 1);
    assert_int_equal(wrapped(board).free_cells, 11);
}

static void food_falls_evenly_on_the_free_cells(void **state) {
    (void)state;
    enum {
        GAMES = 12000,
        FREE = 12
    };
    int falls[OURO_MAX_CELLS] = {0};
    OuroGame start = walled("....\n"
                            ">>@*\n"
                            "....\n"
                            "....\n");
    for (int seed = 0; seed < GAMES; seed++) {
        OuroGame game = start;
        game.random = (uint64_t)seed;
        play_moves(&game, ".");
        for (int cell = 0; cell < ouro_cell_count(&game); cell++) {
            falls[cell] += game.tiles[cell] == OURO_TILE_FOOD;
        }
    }
    for (int cell = 0; cell < ouro_cell_count(&start); cell++) {
        int expected = start.tiles[cell] == OURO_TILE_FREE ? GAMES / FREE : 0;
        assert_in_range(falls[cell], expected * 9 / 10, expected * 11 / 10);
    }
}

static int interval_at(OuroPace pace, uint32_t score) {
    OuroSetup setup = usual_setup(OURO_MODE_CLASSIC);
    setup.rules.pace = (uint8_t)pace;
    setup.rules.interval_ms = 250;
    OuroGame game = game_of_board(setup, "....\n"
                                         ">>@*\n"
                                         "....\n"
                                         "....\n");
    game.score = score - 1;
    play_moves(&game, ".");
    return game.interval_ms;
}

static void each_pace_has_its_step_times(void **state) {
    (void)state;
    assert_int_equal(interval_at(OURO_PACE_CLASSIC, 4), 170);
    assert_int_equal(interval_at(OURO_PACE_CLASSIC, 5), 160);
    assert_int_equal(interval_at(OURO_PACE_CLASSIC, 20), 130);
    assert_int_equal(interval_at(OURO_PACE_CLASSIC, 49), 80);
    assert_int_equal(interval_at(OURO_PACE_CLASSIC, 50), 70);
    assert_int_equal(interval_at(OURO_PACE_CLASSIC, 397), 70);
    assert_int_equal(interval_at(OURO_PACE_SPRINT, 1), 137);
    assert_int_equal(interval_at(OURO_PACE_SPRINT, 2), 134);
    assert_int_equal(interval_at(OURO_PACE_SPRINT, 397), 50);
    assert_int_equal(interval_at(OURO_PACE_STEADY, 397), 250);
    assert_int_equal(interval_at(OURO_PACE_SLOW, 397), 350);
}

static OuroError start_with(OuroRules rules) {
    OuroGame game;
    return ouro_game_start(&game, &(OuroSetup){.rules = rules});
}

static void rules_outside_the_limits_are_refused(void **state) {
    (void)state;
    OuroRules rules = ouro_default_rules(OURO_MODE_CLASSIC);
    rules.width = 3;
    assert_int_equal(start_with(rules), OURO_BAD_SIZE);
    rules.width = 65;
    assert_int_equal(start_with(rules), OURO_BAD_SIZE);
    rules.width = rules.height = 64;
    assert_int_equal(start_with(rules), OURO_OK);
    rules.foods = 0;
    assert_int_equal(start_with(rules), OURO_BAD_FOODS);
    rules.rounds = 2;
    assert_int_equal(start_with(rules), OURO_OPTION_NOT_IN_MODE);
    rules.revision = 2;
    assert_int_equal(start_with(rules), OURO_BAD_REVISION);
    assert_int_equal(start_with(ouro_default_rules(OURO_MODE_COUNT)), OURO_BAD_MODE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(starts_in_the_middle_heading_right),
        cmocka_unit_test(a_step_adds_a_head_and_drops_the_tail),
        cmocka_unit_test(eating_keeps_the_tail_and_brings_new_food),
        cmocka_unit_test(a_reversal_is_ignored),
        cmocka_unit_test(the_head_may_enter_the_cell_that_the_tail_leaves),
        cmocka_unit_test(a_crash_leaves_the_position_before_it),
        cmocka_unit_test(wrap_joins_all_four_edges),
        cmocka_unit_test(the_last_food_wins),
        cmocka_unit_test(sealed_pockets_get_no_food_and_do_not_delay_the_win),
        cmocka_unit_test(wrap_can_open_a_pocket),
        cmocka_unit_test(food_falls_evenly_on_the_free_cells),
        cmocka_unit_test(each_pace_has_its_step_times),
        cmocka_unit_test(rules_outside_the_limits_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
