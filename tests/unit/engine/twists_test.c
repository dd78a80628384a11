// Each twist's rule, on a text board.
#include "support/games.h"
#include "support/test.h"

#include <string.h>

static void assert_head(const OuroGame *game, int seat, int x, int y, OuroDirection heading) {
    assert_int_equal(ouro_cell_x(game, game->snakes[seat].head), x);
    assert_int_equal(ouro_cell_y(game, game->snakes[seat].head), y);
    assert_int_equal(game->snakes[seat].heading, heading);
}

static void a_head_comes_out_of_the_other_portal_and_the_body_follows(void **state) {
    (void)state;
    OuroGame game = game_of_board(twisted_setup("portals"), ">>@*....\n"
                                                            "........\n"
                                                            "....*...\n"
                                                            "........\n");
    assert_true(play_moves(&game, ".") & OURO_EVENT_JUMPED);
    assert_head(&game, 0, 4, 2, OURO_RIGHT);
    assert_int_equal(game.score, 1);
    assert_int_equal(game.food_cells, 2);
    assert_int_equal(game.snakes[0].tail, ouro_cell_at(&game, 0, 0));
    play_moves(&game, "...");
    assert_int_equal(game.snakes[0].tail, ouro_cell_at(&game, 4, 2));
}

static void digits_pair_portals(void **state) {
    (void)state;
    OuroGame game = game_of_board(twisted_setup("portals"), ">>@1..2.\n"
                                                            "........\n"
                                                            "2...1...\n"
                                                            "........\n");
    play_moves(&game, ".");
    assert_head(&game, 0, 4, 2, OURO_RIGHT);
}

static void a_portal_never_leads_into_a_dead_end(void **state) {
    (void)state;
    OuroGame game = game_of_board(twisted_setup("portals"), ">>@*....\n"
                                                            "......##\n"
                                                            ".......*\n"
                                                            "......##\n");
    play_moves(&game, ".");
    assert_head(&game, 0, 6, 2, OURO_RIGHT);
    assert_true(ouro_move_is_safe(&game, 0, OURO_RIGHT));
}

static void a_head_crosses_a_gap_and_no_other_cell(void **state) {
    (void)state;
    OuroGame game = game_of_board(twisted_setup("gaps"), "......\n"
                                                         ">>>>v.\n"
                                                         "..@<<.\n"
                                                         "......\n"
                                                         ".....*\n");
    assert_board(&game, "......\n"
                        "e>e>s.\n"
                        "..@w<.\n"
                        "......\n"
                        ".....*\n");
    OuroGame other = game;
    play_moves(&game, "UU");
    assert_int_equal(game.status, OURO_PLAYING);
    assert_head(&game, 0, 2, 0, OURO_UP);
    play_moves(&other, "UR");
    assert_int_equal(other.snakes[0].ending, OURO_ENDING_SELF);
}

static void with_gaps_a_food_adds_two_cells(void **state) {
    (void)state;
    OuroGame game = game_of_board(twisted_setup("gaps"), ">>@*....\n"
                                                         "........\n"
                                                         "........\n"
                                                         "........\n");
    play_moves(&game, "..");
    assert_int_equal(game.snakes[0].length, 5);
    assert_int_equal(game.score, 1);
}

static void a_flipped_snake_leaves_the_way_that_its_tail_pointed(void **state) {
    (void)state;
    OuroGame game = game_of_board(twisted_setup("flip"), "........\n"
                                                         "..v.....\n"
                                                         "..>@*...\n"
                                                         "........\n");
    assert_true(play_moves(&game, ".") & OURO_EVENT_FLIPPED);
    assert_head(&game, 0, 2, 1, OURO_UP);
    assert_int_equal(game.interval_ms, 340);
    play_moves(&game, ".");
    assert_head(&game, 0, 2, 0, OURO_UP);
    assert_int_equal(game.interval_ms, 170);
}

static void a_snake_does_not_flip_into_a_dead_end(void **state) {
    (void)state;
    OuroGame game = game_of_board(twisted_setup("flip"), ">>@*....\n"
                                                         "#.......\n"
                                                         "........\n"
                                                         "........\n");
    assert_false(play_moves(&game, ".") & OURO_EVENT_FLIPPED);
    assert_head(&game, 0, 3, 0, OURO_RIGHT);
}

static void a_ring_scores_its_food_and_breaks_its_rubble(void **state) {
    (void)state;
    OuroGame game = game_of_board(twisted_setup("ring,rubble"), "........\n"
                                                                ".>>>v...\n"
                                                                ".^*%v...\n"
                                                                ".@<<<...\n"
                                                                ".......%\n");
    uint32_t score = game.score;
    assert_true(play_moves(&game, "U") & OURO_EVENT_RINGED);
    assert_int_equal(game.score, score + 3);
    assert_int_equal(game.snakes[0].length, 10);
    assert_int_not_equal(game.tiles[ouro_cell_at(&game, 3, 2)], OURO_TILE_RUBBLE);
    assert_int_equal(game.tiles[ouro_cell_at(&game, 7, 4)], OURO_TILE_RUBBLE);
    assert_int_equal(game.food_cells, 1);
}

static void with_wrap_the_inside_is_every_region_but_the_largest(void **state) {
    (void)state;
    OuroSetup setup = twisted_setup("ring");
    setup.rules.wrap = true;
    OuroGame game = game_of_board(setup, ">>v...\n"
                                         "^*v...\n"
                                         "@<<..*\n"
                                         "......\n"
                                         "......\n");
    uint32_t score = game.score;
    play_moves(&game, "U");
    assert_int_equal(game.score, score + 3);
    assert_int_equal(game.tiles[ouro_cell_at(&game, 5, 2)], OURO_TILE_FOOD);
}

static void a_snake_sets_off_long_enough_for_a_ring(void **state) {
    (void)state;
    OuroSetup setup = twisted_setup("ring");
    OuroGame game;
    ouro_game_start(&game, &setup);
    play_moves(&game, "UUULLLD");
    assert_int_equal(game.score, 0);
    assert_int_equal(game.snakes[0].length, 8);
}

static void flying_food_moves_on_every_second_step_and_bounces(void **state) {
    (void)state;
    OuroGame game = game_of_board(twisted_setup("flying"), ">>@.......\n"
                                                           "..........\n"
                                                           "..........\n"
                                                           ".........*\n");
    play_moves(&game, ".");
    assert_int_equal(game.tiles[ouro_cell_at(&game, 9, 3)], OURO_TILE_FOOD);
    play_moves(&game, ".");
    assert_int_equal(game.tiles[ouro_cell_at(&game, 8, 2)], OURO_TILE_FOOD);
    play_moves(&game, "..");
    assert_int_equal(game.tiles[ouro_cell_at(&game, 7, 1)], OURO_TILE_FOOD);
}

static void a_magnet_pulls_what_is_within_three_cells(void **state) {
    (void)state;
    OuroGame game = game_of_board(twisted_setup("magnet"), ">>@.......\n"
                                                           "..........\n"
                                                           "..........\n"
                                                           "...*......\n"
                                                           "....*.....\n");
    play_moves(&game, ".");
    assert_board(&game, ".>>@......\n"
                        "..........\n"
                        "...*......\n"
                        "..........\n"
                        "....*.....\n");
    play_moves(&game, "..");
    assert_int_equal(game.score, 1);
    assert_int_equal(game.snakes[0].length, 4);
}

static void a_crate_on_its_mark_brings_food(void **state) {
    (void)state;
    OuroGame game = game_of_board(twisted_setup("crates"), "........\n"
                                                           ">>@c.+..\n"
                                                           "........\n"
                                                           "........\n");
    assert_true(play_moves(&game, ".") & OURO_EVENT_PUSHED);
    assert_board(&game, "........\n"
                        ".>>@c+..\n"
                        "........\n"
                        "........\n");
    assert_true(play_moves(&game, ".") & OURO_EVENT_UNLOCKED);
    assert_int_equal(game.food_cells, 1);
    assert_int_equal(game.lists.piece_count, 1);
}

static void a_crate_that_cannot_give_way_is_solid(void **state) {
    (void)state;
    OuroGame game = game_of_board(twisted_setup("crates"), "........\n"
                                                           ">>@c#.+.\n"
                                                           "........\n"
                                                           "........\n");
    play_moves(&game, ".");
    assert_int_equal(game.snakes[0].ending, OURO_ENDING_CRATE);
}

static void a_crate_that_cannot_get_there_is_put_elsewhere(void **state) {
    (void)state;
    OuroGame game = game_of_board(twisted_setup("crates"), "......>>@c.\n"
                                                           "...........\n"
                                                           "...........\n"
                                                           "...+.......\n"
                                                           "...........\n"
                                                           "...........\n");
    play_moves(&game, ".");
    assert_int_equal(game.tiles[ouro_cell_at(&game, 10, 0)], OURO_TILE_FREE);
    assert_non_null(memchr(game.tiles, OURO_TILE_CRATE, (size_t)ouro_cell_count(&game)));
}

static void a_key_opens_its_own_box(void **state) {
    (void)state;
    OuroGame game = game_of_board(twisted_setup("keys"), ">>@k.b..\n"
                                                         "..b.....\n"
                                                         "........\n"
                                                         ".......k\n");
    OuroGame other = game;
    play_moves(&game, ".");
    assert_board(&game, ".>>@.*..\n"
                        "..b.....\n"
                        "........\n"
                        ".......k\n");
    play_moves(&other, "D");
    assert_int_equal(other.snakes[0].ending, OURO_ENDING_BOX);
}

static void poison_swaps_the_directions_for_eight_steps(void **state) {
    (void)state;
    OuroGame game = game_of_board(twisted_setup("poison"), "................\n"
                                                           "................\n"
                                                           ">>@!............\n"
                                                           "................\n"
                                                           "...............*\n");
    assert_true(play_moves(&game, ".") & OURO_EVENT_POISONED);
    assert_int_equal(game.score, 0);
    play_moves(&game, ".......U");
    assert_head(&game, 0, 10, 3, OURO_DOWN);
    play_moves(&game, "R");
    assert_head(&game, 0, 11, 3, OURO_RIGHT);
}

static void the_twin_mirrors_each_move_and_both_grow(void **state) {
    (void)state;
    OuroGame game = game_of_board(twisted_setup("mirror"), ">>@.....\n"
                                                           "........\n"
                                                           "........\n"
                                                           "........\n"
                                                           "........\n"
                                                           "....*...\n");
    assert_head(&game, 1, 5, 5, OURO_LEFT);
    play_moves(&game, ".");
    assert_int_equal(game.score, 1);
    assert_int_equal(game.snakes[0].length, 4);
    assert_int_equal(game.snakes[1].length, 4);
    play_moves(&game, "D");
    assert_head(&game, 1, 4, 4, OURO_UP);
}

static void a_crash_of_the_twin_ends_the_game(void **state) {
    (void)state;
    OuroGame game = game_of_board(twisted_setup("mirror"), ">>@.....\n"
                                                           "........\n"
                                                           ".*......\n"
                                                           "....#&<<\n");
    play_moves(&game, ".");
    assert_int_equal(game.status, OURO_DEAD);
    assert_int_equal(game.snakes[0].ending, OURO_ENDING_TWIN_CRASHED);
    assert_int_equal(game.snakes[1].ending, OURO_ENDING_WALL);
}

static void every_second_food_leaves_rubble(void **state) {
    (void)state;
    OuroGame game = game_of_board(twisted_setup("rubble"), ">>@**.....\n"
                                                           "..........\n"
                                                           "..........\n"
                                                           "..........\n"
                                                           "..........\n");
    play_moves(&game, ".");
    assert_null(memchr(game.tiles, OURO_TILE_RUBBLE, (size_t)ouro_cell_count(&game)));
    play_moves(&game, ".");
    assert_non_null(memchr(game.tiles, OURO_TILE_RUBBLE, (size_t)ouro_cell_count(&game)));
}

static void a_hunter_passes_over_a_body_and_catches_a_head(void **state) {
    (void)state;
    OuroGame game = game_of_board(twisted_setup("hunters"), "..........\n"
                                                            "..........\n"
                                                            ">>>>>>@...\n"
                                                            ".........*\n");
    OuroGame other = game;
    game.chase = other.chase = (OuroChase){.hunter_count = 1, .spawn_wait = {99}};
    OuroHunter hunter = {0xAAAAAAAAU, {4, 1},    OURO_HUNTER_GREEN, OURO_DOWN,
                         .length = 2, .wait = 1, .moves = 2};
    game.chase.hunters[0] = hunter;
    play_moves(&game, ".");
    assert_non_null(ouro_hunter_at(&game.chase, 4, 2));
    assert_int_equal(game.status, OURO_PLAYING);
    hunter.head.x = 7;
    other.chase.hunters[0] = hunter;
    play_moves(&other, ".");
    assert_int_equal(other.snakes[0].ending, OURO_ENDING_GREEN);
}

static void the_light_narrows_with_time_and_widens_with_food(void **state) {
    (void)state;
    OuroGame game = game_of_board(twisted_setup("dark"), ">>@........*........\n"
                                                         "....................\n"
                                                         "....................\n"
                                                         "...................*\n");
    assert_true(ouro_cell_is_lit(&game, ouro_cell_at(&game, 7, 0)));
    assert_false(ouro_cell_is_lit(&game, ouro_cell_at(&game, 8, 0)));
    assert_true(ouro_cell_is_lit(&game, ouro_cell_at(&game, 19, 3)));
    play_moves(&game, "........");
    assert_int_equal(game.lists.light, 4 * OURO_LIGHT_PER_CELL);
    play_moves(&game, ".");
    assert_int_equal(game.lists.light, 6 * OURO_LIGHT_PER_CELL);
}

static void a_peaceful_snake_waits_and_shrinks_only_when_shut_in(void **state) {
    (void)state;
    OuroGame game = game_of_board(twisted_setup("peaceful"), "..>>@#..\n"
                                                             "........\n"
                                                             "........\n"
                                                             ".......*\n");
    assert_int_equal(play_moves(&game, "..."), 0);
    assert_int_equal(game.snakes[0].length, 3);
    play_moves(&game, "D");
    assert_head(&game, 0, 4, 1, OURO_DOWN);

    game = game_of_board(twisted_setup("peaceful"), "@<......\n"
                                                    ">^......\n"
                                                    "^<.....*\n"
                                                    ".^......\n");
    play_moves(&game, "DDD");
    assert_int_equal(game.snakes[0].length, 4);
    play_moves(&game, "D");
    assert_head(&game, 0, 0, 1, OURO_DOWN);
}

static void a_goal_wins_and_ranks_by_time(void **state) {
    (void)state;
    OuroSetup setup = usual_setup(OURO_MODE_CLASSIC);
    setup.rules.goal = 2;
    assert_int_equal(ouro_rules_ranking(&setup.rules), OURO_RANK_BY_TIME);
    OuroGame game = game_of_board(setup, ">>@**...\n"
                                         "........\n"
                                         "........\n"
                                         "........\n");
    play_moves(&game, "..");
    assert_int_equal(game.status, OURO_WON);
    assert_int_equal(game.snakes[0].ending, OURO_ENDING_GOAL);
}

static void a_puzzle_has_only_its_own_pieces(void **state) {
    (void)state;
    const char *text = ">>@c+*..\n"
                       "........\n"
                       "........\n"
                       "........\n";
    OuroSetup setup = twisted_setup("crates");
    setup.maze.puzzle = true;
    assert_int_equal(ouro_layout_read(&setup, text, strlen(text), NULL), OURO_OK);
    OuroGame game;
    ouro_game_start(&game, &setup);
    play_moves(&game, "..");
    assert_board(&game, ".>>>@*..\n"
                        "........\n"
                        "........\n"
                        "........\n");
    play_moves(&game, ".");
    assert_int_equal(game.snakes[0].ending, OURO_ENDING_SOLVED);
    assert_int_equal(game.random, setup.seed);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_head_comes_out_of_the_other_portal_and_the_body_follows),
        cmocka_unit_test(digits_pair_portals),
        cmocka_unit_test(a_portal_never_leads_into_a_dead_end),
        cmocka_unit_test(a_head_crosses_a_gap_and_no_other_cell),
        cmocka_unit_test(with_gaps_a_food_adds_two_cells),
        cmocka_unit_test(a_flipped_snake_leaves_the_way_that_its_tail_pointed),
        cmocka_unit_test(a_snake_does_not_flip_into_a_dead_end),
        cmocka_unit_test(a_ring_scores_its_food_and_breaks_its_rubble),
        cmocka_unit_test(with_wrap_the_inside_is_every_region_but_the_largest),
        cmocka_unit_test(a_snake_sets_off_long_enough_for_a_ring),
        cmocka_unit_test(flying_food_moves_on_every_second_step_and_bounces),
        cmocka_unit_test(a_magnet_pulls_what_is_within_three_cells),
        cmocka_unit_test(a_crate_on_its_mark_brings_food),
        cmocka_unit_test(a_crate_that_cannot_give_way_is_solid),
        cmocka_unit_test(a_crate_that_cannot_get_there_is_put_elsewhere),
        cmocka_unit_test(a_key_opens_its_own_box),
        cmocka_unit_test(poison_swaps_the_directions_for_eight_steps),
        cmocka_unit_test(the_twin_mirrors_each_move_and_both_grow),
        cmocka_unit_test(a_crash_of_the_twin_ends_the_game),
        cmocka_unit_test(every_second_food_leaves_rubble),
        cmocka_unit_test(a_hunter_passes_over_a_body_and_catches_a_head),
        cmocka_unit_test(the_light_narrows_with_time_and_widens_with_food),
        cmocka_unit_test(a_peaceful_snake_waits_and_shrinks_only_when_shut_in),
        cmocka_unit_test(a_goal_wins_and_ranks_by_time),
        cmocka_unit_test(a_puzzle_has_only_its_own_pieces),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
