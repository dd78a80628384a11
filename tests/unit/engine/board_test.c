// Reading text boards and mazes, tidy and otherwise.
#include "support/games.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

static void an_ordinary_file_reads_like_a_clean_one(void **state) {
    (void)state;
    const char *clean = ".v..\n.>@.\n#..*\n....\n";
    const char *variants[] = {
        ".v..\r\n.>@.\r\n#..*\r\n....\r\n",     ".v..\r.>@.\r#..*\r....\r",
        "\xEF\xBB\xBF.v..\n.>@.\n#..*\n....\n", "\n \n.v..  \n.>@.\t\n#..*\n....\n\n\n",
        "  .v..\n\n  .>@.\n\n  #..*\n\n  ....", ".V..\n.>@.\n#..*\n....",
    };
    for (size_t index = 0; index < sizeof variants / sizeof *variants; index++) {
        OuroGame game = game_of_board(usual_setup(OURO_MODE_CLASSIC), variants[index]);
        assert_board(&game, clean);
    }
}

static void assert_fault(OuroError error, OuroPlace place, const char *expected) {
    char found[64];
    snprintf(found, sizeof found, "%s %d:%d", ouro_error_name(error), place.line, place.column);
    assert_string_equal(found, expected);
}

static void assert_bad_board(const char *board, const char *expected) {
    OuroSetup setup = usual_setup(OURO_MODE_CLASSIC);
    OuroGame game;
    OuroPlace place;
    OuroError error = ouro_board_read(&game, &setup, board, strlen(board), &place);
    assert_fault(error, place, expected);
}

static void a_bad_board_is_refused_with_its_cause_and_place(void **state) {
    (void)state;
    assert_bad_board(" \n\n", "board_empty 0:0");
    assert_bad_board("\xFF\xFE.", "text_is_utf16 0:0");
    assert_bad_board("\r\n....\r\n >>@x\r\n....\r\n....", "board_bad_character 3:5");
    assert_bad_board("....\n>>@\n....\n....", "board_ragged 2:4");
    assert_bad_board("....\n>>@...\n....\n....", "board_ragged 2:5");
    assert_bad_board("....\n>>@.\n....", "bad_size 3:4");
    assert_bad_board("....\n....\n....\n....", "board_no_head 1:1");
    assert_bad_board("....\n.>>.\n....\n....", "board_no_head 2:2");
    assert_bad_board(">>@.\n>>@.\n....\n....", "board_extra_head 2:3");
    assert_bad_board(">>@.\n>>&.\n....\n....", "board_extra_head 2:3");
    assert_bad_board(">>@.\n.^..\n....\n....", "board_forked_body 1:2");
    assert_bad_board(">>@.\n....\n.>v.\n.^<.", "board_loose_body 3:2");
    assert_bad_board(".>@.\n....\n....\n....", "board_short_snake 1:3");
    assert_bad_board(">>@.\n####\n..*.\n....", "board_sealed_food 3:3");
}

static void the_size_limits_hold(void **state) {
    (void)state;
    static char text[OURO_BOARD_MAX_BYTES + 2];
    memset(text, '.', 65);
    assert_bad_board(text, "bad_size 1:65");
    for (size_t row = 0; row < 65; row++) {
        snprintf(text + row * 5, 6, "....\n");
    }
    assert_bad_board(text, "bad_size 65:1");
    memset(text, '\n', OURO_BOARD_MAX_BYTES + 1);
    assert_bad_board(text, "board_too_large 0:0");
}

static void a_full_board_is_already_won(void **state) {
    (void)state;
    OuroGame game = game_of_board(usual_setup(OURO_MODE_CLASSIC), "v<<<\n>>v^\n@<<^\n>>>^\n");
    assert_int_equal(game.status, OURO_WON);
}

static OuroSetup assert_maze(const char *text, const char *expected) {
    OuroSetup setup = usual_setup(OURO_MODE_CLASSIC);
    OuroPlace place;
    OuroError error = ouro_maze_read(&setup, text, strlen(text), &place);
    assert_fault(error, place, expected);
    assert_int_equal(setup.maze.present, error == OURO_OK);
    return setup;
}

static void a_maze_gives_the_size_the_walls_and_the_start(void **state) {
    (void)state;
    OuroSetup setup = assert_maze("#v###\n#v###\n#@*##\n###..\n", "ok 0:0");
    OuroGame game;
    assert_int_equal(ouro_game_start(&game, &setup), OURO_OK);
    assert_board(&game, "#v###\n#v###\n#@*##\n###..\n");

    setup = assert_maze("####\n####\n....\n####\n", "ok 0:0");
    ouro_game_start(&game, &setup);
    assert_board(&game, "####\n####\n>>@*\n####\n");
}

static void an_unusable_maze_is_refused_with_its_cause_and_place(void **state) {
    (void)state;
    assert_maze("....\n....\n.#..\n....\n", "maze_start_blocked 3:3");
    assert_maze(">v..\n.@..\n....\n....\n", "maze_bad_snake 2:2");
    assert_maze(">>>@\n....\n....\n....\n", "maze_bad_snake 1:4");
    assert_maze(">>@#\n####\n....\n....\n", "maze_no_room 1:3");
}

static void every_error_has_its_own_name_and_a_text(void **state) {
    (void)state;
    for (OuroError error = 0; error < OURO_ERROR_COUNT; error++) {
        assert_true(strlen(ouro_error_text(error)) > 0);
        for (OuroError other = 0; other < error; other++) {
            assert_string_not_equal(ouro_error_name(error), ouro_error_name(other));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_ordinary_file_reads_like_a_clean_one),
        cmocka_unit_test(a_bad_board_is_refused_with_its_cause_and_place),
        cmocka_unit_test(the_size_limits_hold),
        cmocka_unit_test(a_full_board_is_already_won),
        cmocka_unit_test(a_maze_gives_the_size_the_walls_and_the_start),
        cmocka_unit_test(an_unusable_maze_is_refused_with_its_cause_and_place),
        cmocka_unit_test(every_error_has_its_own_name_and_a_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
