// The rules of Blockade and Feast.
#include "support/games.h"
#include "support/test.h"

static OuroGame feast(const char *board) {
    return game_of_board(usual_setup(OURO_MODE_FEAST), board);
}

static void assert_round(const OuroGame *game, int winner, OuroEnding first, OuroEnding second) {
    assert_true(game->match.between_rounds);
    assert_int_equal(game->match.round_winner, winner);
    assert_int_equal(game->snakes[0].ending, first);
    assert_int_equal(game->snakes[1].ending, second);
}

static void blockade_leaves_a_permanent_wall(void **state) {
    (void)state;
    OuroGame game = game_of_board(usual_setup(OURO_MODE_BLOCKADE), ">>@...\n"
                                                                   "......\n"
                                                                   "......\n"
                                                                   "...&<<\n");
    play_duel_moves(&game, "DLL", "..U");
    assert_board(&game, ">>v...\n"
                        "@<<...\n"
                        ".&....\n"
                        ".^<<<<\n");
    play_duel_moves(&game, "U", "R");
    assert_round(&game, 1, OURO_ENDING_SELF, OURO_ENDING_NONE);
}

static void heads_that_enter_one_cell_draw(void **state) {
    (void)state;
    OuroGame game = feast(">>@*&<<\n"
                          ".......\n"
                          ".......\n"
                          ".......\n");
    play_duel_moves(&game, ".", ".");
    assert_round(&game, -1, OURO_ENDING_HEAD_ON, OURO_ENDING_HEAD_ON);
}

static void heads_that_swap_cells_draw(void **state) {
    (void)state;
    OuroGame game = feast(">>@&<<\n"
                          "......\n"
                          "......\n"
                          "......\n");
    play_duel_moves(&game, ".", ".");
    assert_round(&game, -1, OURO_ENDING_HEAD_ON, OURO_ENDING_HEAD_ON);
}

static void a_tail_that_leaves_is_free_and_one_that_stays_is_solid(void **state) {
    (void)state;
    const char *board = ">>@>>&*\n"
                        ".......\n"
                        ".......\n"
                        "......*\n";
    OuroGame game = feast(board);
    play_duel_moves(&game, ".", "D");
    assert_board(&game, ".>>@>v*\n"
                        ".....&.\n"
                        ".......\n"
                        "......*\n");

    game = feast(board);
    play_duel_moves(&game, ".", ".");
    assert_round(&game, 1, OURO_ENDING_RIVAL, OURO_ENDING_NONE);
    assert_board(&game, board);

    game = feast(">>&>>@*\n"
                 ".......\n"
                 ".......\n"
                 "......*\n");
    play_duel_moves(&game, ".", ".");
    assert_round(&game, 0, OURO_ENDING_NONE, OURO_ENDING_RIVAL);
}

static void a_full_board_goes_to_the_longer_snake(void **state) {
    (void)state;
    OuroGame game = feast(">>>@*\n"
                          "#####\n"
                          "#####\n"
                          ".>>&.\n");
    game.tiles[ouro_cell_at(&game, 0, 3)] = OURO_TILE_WALL;
    game.tiles[ouro_cell_at(&game, 4, 3)] = OURO_TILE_FOOD;
    game.free_cells = 0;
    game.food_cells = 2;
    play_duel_moves(&game, ".", ".");
    assert_round(&game, 0, OURO_ENDING_FULL_BOARD, OURO_ENDING_FULL_BOARD);
}

static void a_match_goes_to_the_chosen_number_of_rounds(void **state) {
    (void)state;
    OuroSetup setup = usual_setup(OURO_MODE_BLOCKADE);
    setup.rules.rounds = 2;
    setup.rules.width = setup.rules.height = 4;
    OuroGame game;
    ouro_game_start(&game, &setup);
    const char *start = "....\n"
                        ">>@.\n"
                        ".&<<\n"
                        "....\n";
    assert_board(&game, start);

    play_duel_moves(&game, "D", "U");
    assert_round(&game, -1, OURO_ENDING_RIVAL, OURO_ENDING_RIVAL);
    assert_int_equal(play_duel_moves(&game, "U", "U"), OURO_EVENT_NEW_ROUND);
    assert_board(&game, start);
    play_duel_moves(&game, ".", "U");
    assert_int_equal(game.status, OURO_PLAYING);
    play_duel_moves(&game, "..", ".U");
    assert_int_equal(game.status, OURO_WON);
    assert_int_equal(game.match.wins[0], 2);
    assert_int_equal(game.match.wins[1], 0);
}

static void assert_mirrored(const OuroGame *game, const OuroGame *mirror) {
    int last = ouro_cell_count(game) - 1;
    for (int cell = 0; cell <= last; cell++) {
        OuroTile tile = ouro_tile(game, (OuroCell)cell);
        bool body = tile == OURO_TILE_SNAKE || tile == OURO_TILE_RIVAL;
        assert_int_equal(ouro_tile(mirror, (OuroCell)(last - cell)),
                         body ? OURO_TILE_SNAKE + OURO_TILE_RIVAL - tile : tile);
    }
    for (int seat = 0; seat < 2; seat++) {
        assert_int_equal(game->snakes[seat].head, last - mirror->snakes[1 - seat].head);
        assert_int_equal(game->snakes[seat].ending, mirror->snakes[1 - seat].ending);
        assert_int_equal(game->match.wins[seat], mirror->match.wins[1 - seat]);
    }
}

static OuroDirection mirrored(OuroDirection input) {
    return input == OURO_NO_INPUT ? input : ouro_opposite(input);
}

static void swapping_the_players_and_mirroring_their_moves_mirrors_the_match(void **state) {
    (void)state;
    uint64_t random = 1;
    int meals = 0;
    for (int match = 0; match < 600; match++) {
        OuroSetup setup = random_setup(&random, match % 3 ? OURO_MODE_FEAST : OURO_MODE_BLOCKADE);
        OuroGame game;
        ouro_game_start(&game, &setup);
        OuroGame mirror = game;
        while (game.status == OURO_PLAYING && game.steps < 300) {
            OuroDirection inputs[OURO_SEAT_LIMIT];
            careful_inputs(&random, &game, inputs);
            meals += (ouro_game_step(&game, inputs) & OURO_EVENT_ATE) != 0;
            ouro_game_step(&mirror, (OuroDirection[]){mirrored(inputs[1]), mirrored(inputs[0])});
            assert_mirrored(&game, &mirror);
        }
        assert_int_equal(game.status == OURO_WON, mirror.status == OURO_DEAD);
    }
    assert_true(meals > 1000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blockade_leaves_a_permanent_wall),
        cmocka_unit_test(heads_that_enter_one_cell_draw),
        cmocka_unit_test(heads_that_swap_cells_draw),
        cmocka_unit_test(a_tail_that_leaves_is_free_and_one_that_stays_is_solid),
        cmocka_unit_test(a_full_board_goes_to_the_longer_snake),
        cmocka_unit_test(a_match_goes_to_the_chosen_number_of_rounds),
        cmocka_unit_test(swapping_the_players_and_mirroring_their_moves_mirrors_the_match),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
