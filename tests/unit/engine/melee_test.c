// The rules of Melee, case by case.
#include "support/games.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

static OuroSetup setup_for(const char *board) {
    OuroSetup setup = usual_setup(OURO_MODE_MELEE);
    setup.rules.snakes = 1;
    for (const char *head = strchr(board, '&'); head; head = strchr(head + 1, '&')) {
        setup.rules.snakes++;
    }
    return setup;
}

static OuroGame melee(const char *board) {
    return game_of_board(setup_for(board), board);
}

// One turn, with a letter for each seat.
static unsigned turn(OuroGame *game, const char *moves) {
    static const char letters[] = "URDL.";
    OuroDirection inputs[OURO_SEAT_LIMIT];
    for (int seat = 0; moves[seat]; seat++) {
        inputs[seat] = (OuroDirection)(strchr(letters, moves[seat]) - letters);
    }
    return ouro_game_step(game, inputs);
}

static void assert_out(const OuroGame *game, int seat, OuroEnding ending, int beaten_by) {
    assert_int_equal(game->snakes[seat].length, 0);
    assert_int_equal(game->snakes[seat].ending, ending);
    assert_int_equal(game->lists.fighters[seat].beaten_by, beaten_by);
}

static void the_standard_start(void **state) {
    (void)state;
    OuroSetup setup = usual_setup(OURO_MODE_MELEE);
    int corner_starts = 0;
    for (setup.seed = 0; setup.seed < 210; setup.seed++) {
        setup.rules.snakes = (uint8_t)(2 + setup.seed % 7);
        OuroGame game;
        ouro_game_start(&game, &setup);
        assert_int_equal(game.food_cells, game.snake_count + 1);
        assert_int_equal(ouro_tile(&game, ouro_cell_at(&game, 5, 5)), OURO_TILE_FOOD);
        int corners = 0;
        for (int seat = 0; seat < game.snake_count; seat++) {
            const OuroSnake *snake = &game.snakes[seat];
            assert_true(snake->length == 3 && snake->head == snake->tail);
            assert_int_equal(game.lists.fighters[seat].health, 100);
            int x = ouro_cell_x(&game, snake->head);
            int y = ouro_cell_y(&game, snake->head);
            assert_true(x % 4 == 1 && y % 4 == 1 && (x != 5 || y != 5));
            corners += x != 5 && y != 5;
            int near = 0;
            for (int diagonal = 0; diagonal < 4; diagonal++) {
                int food_x = x + (diagonal % 2 ? 1 : -1);
                int food_y = y + (diagonal / 2 ? 1 : -1);
                bool on_one_edge = (abs(food_x - 5) == 5) != (abs(food_y - 5) == 5);
                near += on_one_edge &&
                        game.tiles[ouro_cell_at(&game, food_x, food_y)] == OURO_TILE_FOOD;
            }
            assert_int_equal(near, 1);
        }
        // One kind of place is filled before the other is used.
        int filled = game.snake_count < 4 ? game.snake_count : 4;
        assert_true(corners == filled || game.snake_count - corners == filled);
        corner_starts += setup.rules.snakes == 2 && corners == 2;
    }
    assert_in_range(corner_starts, 8, 22);
}

static void a_stacked_snake_goes_any_way_and_then_a_reversal_kills(void **state) {
    (void)state;
    OuroGame game = melee("......\n.@..&.\n......\n*.....\n");
    assert_false(ouro_input_reverses(&game, 0, OURO_DOWN));
    turn(&game, "DU");
    assert_int_equal(game.lists.fighters[0].health, 99);
    assert_true(ouro_input_reverses(&game, 0, OURO_UP));
    assert_true(ouro_input_counts(&game, 0, OURO_UP));
    assert_false(ouro_move_is_safe(&game, 0, OURO_UP));
    assert_int_equal(turn(&game, "UL"), OURO_EVENT_MOVED | OURO_EVENT_CRASHED |
                                            OURO_EVENT_ROUND_OVER | OURO_EVENT_GAME_OVER);
    assert_out(&game, 0, OURO_ENDING_SELF, OURO_NOBODY);
    assert_int_equal(game.status, OURO_DEAD);
    assert_int_equal(game.match.round_winner, 1);
}

static void a_meal_on_the_last_health_saves_and_its_growth_shows_a_move_later(void **state) {
    (void)state;
    OuroGame game = melee(">>@*....\n........\n>>&.....\n*.......\n");
    game.lists.fighters[0].health = 1;
    assert_int_equal(turn(&game, ".."), OURO_EVENT_MOVED | OURO_EVENT_ATE);
    assert_int_equal(game.lists.fighters[0].health, 100);
    OuroCell cells[4];
    assert_int_equal(ouro_snake_cells(&game, 0, cells), 4);
    assert_true(cells[2] == ouro_cell_at(&game, 1, 0) && cells[3] == cells[2]);
    turn(&game, "..");
    assert_int_equal(game.snakes[0].tail, ouro_cell_at(&game, 1, 0));
}

static void a_tail_leaves_as_its_snake_eats_but_not_on_the_move_after(void **state) {
    (void)state;
    OuroGame game = melee(">>&*....\n@<<.....\n........\n*.......\n");
    assert_true(ouro_move_is_safe(&game, 0, OURO_UP));
    turn(&game, "U.");
    assert_int_equal(game.status, OURO_PLAYING);
    assert_false(ouro_move_is_safe(&game, 0, OURO_RIGHT));
    turn(&game, "R.");
    assert_out(&game, 0, OURO_ENDING_RIVAL, 1);
}

static void the_starved_and_those_off_the_board_harm_nobody(void **state) {
    (void)state;
    const char *board = "...>>&\n...>>@\n......\n>>&..*\n";
    OuroGame game = melee(board);
    turn(&game, "U..");
    assert_out(&game, 1, OURO_ENDING_EDGE, OURO_NOBODY);
    assert_int_equal(game.snakes[0].length, 3);

    game = melee(".>>&..\n.>>@..\n......\n>>&..*\n");
    game.lists.fighters[1].health = 1;
    turn(&game, "U..");
    assert_out(&game, 1, OURO_ENDING_STARVED, OURO_NOBODY);
    assert_int_equal(game.snakes[0].length, 3);
}

static void a_snake_that_crashes_still_kills_and_then_vanishes(void **state) {
    (void)state;
    OuroGame game = melee(">>>&..\n>>&...\n>>@...\n.....*\n");
    turn(&game, "U.U");
    assert_out(&game, 2, OURO_ENDING_RIVAL, 1);
    assert_out(&game, 0, OURO_ENDING_RIVAL, 2);
    assert_int_equal(game.free_cells + game.food_cells, 24 - 4);
}

static void of_heads_that_meet_only_a_strictly_longest_lives(void **state) {
    (void)state;
    OuroGame game = melee(">>>@*&<<.\n....&....\n....^....\n....^...*\n");
    turn(&game, "...");
    assert_int_equal(game.snakes[0].length, 5);
    assert_out(&game, 1, OURO_ENDING_HEAD_ON, 0);
    assert_out(&game, 2, OURO_ENDING_HEAD_ON, 0);
    assert_int_equal(game.status, OURO_WON);

    game = melee(">>>@*&<<<\n....&....\n....^....\n....^...*\n");
    turn(&game, "...");
    for (int seat = 0; seat < 3; seat++) {
        assert_out(&game, seat, OURO_ENDING_HEAD_ON, OURO_NOBODY);
    }
    assert_int_equal(ouro_tile(&game, ouro_cell_at(&game, 4, 0)), OURO_TILE_FREE);
    assert_int_equal(game.status, OURO_DRAW);
}

static void heads_that_pass_through_each_other_both_die_whatever_their_length(void **state) {
    (void)state;
    OuroGame game = melee(">>>>@&<<\n........\n........\n*.......\n");
    turn(&game, "..");
    assert_out(&game, 0, OURO_ENDING_RIVAL, 1);
    assert_out(&game, 1, OURO_ENDING_RIVAL, 0);
}

static void a_longer_match_plays_a_drawn_round_again_and_ranks_by_rounds(void **state) {
    (void)state;
    const char *board = ">>@...\n>>&...\n>>&...\n.....*\n";
    OuroSetup setup = setup_for(board);
    setup.rules.rounds = 2;
    OuroGame game = game_of_board(setup, board);
    turn(&game, "LLL");
    assert_true(game.match.between_rounds && game.status == OURO_PLAYING);
    assert_int_equal(turn(&game, "..."), OURO_EVENT_NEW_ROUND);
    assert_int_equal(game.lists.segment_count, 9);

    game = game_of_board(setup, board);
    turn(&game, ".L.");
    turn(&game, "L..");
    assert_int_equal(ouro_seat_score(&game, 2), 1);
    assert_true(ouro_seat_place(&game, 2) == 1 && ouro_seat_place(&game, 0) == 2 &&
                ouro_seat_place(&game, 1) == 3);
}

static void with_respawn_points_decide_after_90_seconds(void **state) {
    (void)state;
    const char *board = ">>>&*...\n>>@.....\n........\n.......*\n";
    OuroSetup setup = setup_for(board);
    setup.rules.respawn = true;
    OuroGame game = game_of_board(setup, board);
    turn(&game, "U.");
    assert_int_equal(game.status, OURO_PLAYING);
    assert_int_equal(ouro_seat_score(&game, 1), 1 + 3);
    game.elapsed_ms = ouro_rules_time_limit_ms(&game.rules) - 1;
    assert_true(turn(&game, "..") & OURO_EVENT_GAME_OVER);
    assert_int_equal(game.match.round_winner, 1);
    assert_int_equal(game.snakes[1].ending, OURO_ENDING_TIME_UP);
}

static void the_checksum_covers_what_is_seen_and_nothing_else(void **state) {
    (void)state;
    OuroGame game = melee(">>@...\n>>&...\n>>&...\n.....*\n");
    uint32_t sum = ouro_game_checksum(&game);
    OuroGame other;
    memset(&other, 0xA5, sizeof other);
    ouro_game_copy(&other, &game);
    other.random++;
    assert_int_equal(ouro_game_checksum(&other), sum);
    uint8_t *seen[] = {&other.lists.fighters[2].health, &other.lists.segments[8].way,
                       &other.tiles[ouro_cell_at(&game, 5, 3)], &other.match.wins[2]};
    for (size_t index = 0; index < sizeof seen / sizeof *seen; index++) {
        *seen[index] ^= 1;
        assert_int_not_equal(ouro_game_checksum(&other), sum);
        *seen[index] ^= 1;
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_standard_start),
        cmocka_unit_test(a_stacked_snake_goes_any_way_and_then_a_reversal_kills),
        cmocka_unit_test(a_meal_on_the_last_health_saves_and_its_growth_shows_a_move_later),
        cmocka_unit_test(a_tail_leaves_as_its_snake_eats_but_not_on_the_move_after),
        cmocka_unit_test(the_starved_and_those_off_the_board_harm_nobody),
        cmocka_unit_test(a_snake_that_crashes_still_kills_and_then_vanishes),
        cmocka_unit_test(of_heads_that_meet_only_a_strictly_longest_lives),
        cmocka_unit_test(heads_that_pass_through_each_other_both_die_whatever_their_length),
        cmocka_unit_test(a_longer_match_plays_a_drawn_round_again_and_ranks_by_rounds),
        cmocka_unit_test(with_respawn_points_decide_after_90_seconds),
        cmocka_unit_test(the_checksum_covers_what_is_seen_and_nothing_else),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
