// Mazes as people type, paste and save them.
#include "base/embedded.h"
#include "levels/level.h"
#include "support/games.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

// The maze as the board's own characters, or the error, its place and its error_span.
static void assert_reads(const char *text, const char *expected) {
    char bytes[LEVEL_TEXT_SIZE];
    Text found = text_in(bytes, sizeof bytes);
    Level level = {.setup = usual_setup(OURO_MODE_CLASSIC)};
    OuroPlace place;
    OuroError error = ouro_maze_read(&level.setup, text, strlen(text), &place);
    if (error) {
        char error_span[OURO_ERROR_SPAN_SIZE];
        ouro_board_error_span(error, place, text, strlen(text), error_span);
        snprintf(bytes, sizeof bytes, "%s %d:%d %s", ouro_error_name(error), place.line,
                 place.column, error_span);
    } else {
        level_write_board(&level, &found);
    }
    if (strcmp(bytes, expected) != 0) {
        fail_msg("%s\nreads as\n%s\nand not as\n%s", text, bytes, expected);
    }
}

typedef struct {
    const char *wall;
    const char *free;
    const char *between; // two cells
    const char *before;  // each row
    const char *after;
    const char *above; // the board
    const char *below;
} Style;

static void redraw(const char *clean, const Style *style, Text *text) {
    text_add(text, style->above);
    for (const char *cell = clean; *cell; cell++) {
        bool first = cell == clean || cell[-1] == '\n';
        text_add(text, *cell == '\n' ? style->after : first ? style->before : style->between);
        text_add(text, *cell == '#' ? style->wall : *cell == '.' ? style->free : "");
        text_add_span(text, (Span){cell, !strchr("#.\n", *cell)});
    }
    text_add(text, style->below);
}

static void every_maze_that_ships_reads_the_same_in_every_style(void **state) {
    (void)state;
    static const Style styles[] = {
        {"#", " ", "", "", "\n", "", ""},
        {"X", " ", "", "", "\r\n", "My maze\r\n\r\n", "\r\n\r\n"},
        {"x", ".", "", "\t", " \n", "# Maze 2 (hard!)\n-----\n", "Sent from my phone"},
        {"W", "_", "", "", "\n", "Лабиринт\n", ""},
        {"█", "\xC2\xA0", "", "", "\n", "", ""},
        {"=", "-", "", "", "\n", "```text\n", "```\n"},
        {"#", " ", "", "> ", "\n", "Sam wrote:\n> ```\n", "> ```\n\nLike it?"},
        {"#", ".", "", ">> ", "\n", "", ""},
        {"#", ".", "", "`", "`\n", "", ""},
        {"#", ".", "", "\"", "\"\r\n", "", ""},
        {"#", ".", " ", "  ", "\n\n", "", ""},
        {"X", "", ",", "", "\r\n", "\xEF\xBB\xBFMy maze,,,\r\n", ""},
        {"\"#\"", "\"\"", ";", "", "\n", "sep=;\n", ""},
        {"x", "", "\t", "", "\n", "", ""},
        {"1", "0", ", ", "", "\n", "", ""},
        {"1", "0", "", "", "\n", "", ""},
        {"Х", " ", "", "", "\n", "Ход конём\n", ""},
        {"＃", "\u3000", "", "", "\n", "", ""},
        {"⬛\xEF\xB8\x8F", "⬜", "", "", "\n", "🐍 Level one\n", ""},
    };
    for (size_t maze = 0; maze < level_files.count; maze++) {
        const char *clean = level_files.files[maze].bytes;
        for (size_t style = 0; style < sizeof styles / sizeof *styles; style++) {
            char bytes[LEVEL_TEXT_SIZE];
            Text text = text_in(bytes, sizeof bytes);
            redraw(clean, &styles[style], &text);
            assert_reads(bytes, clean);
        }
    }
}

static void a_frame_shows_where_the_board_ends(void **state) {
    (void)state;
    const char *clean = "######\n#>>@.#\n#.....\n######\n";
    assert_reads("    XXXXXX  \n    X>>@ X\n    X\n\n    XXXXXX\n   \n", clean);
    assert_reads("+----+\n|>>@ |\n|\n+----+\n", clean);
    assert_reads("┌────┐\n│→→🐍 │\n│\n└────┘\n", clean);
    assert_reads("Maze,,,,,,,\n,,,,,,,\n,x,x,x,x,x,x,\n,x,>,>,@,,x,\n,x,,,,,,\n,x,x,x,x,x,x,\n",
                 clean);
    assert_reads("```######\n#>>@.#\n#…..\n######```", clean);
    assert_reads("######\n#  S #\n#\n######\n", clean);
}

static void stars_are_walls_only_where_they_are_the_frame(void **state) {
    (void)state;
    assert_reads("******\n*>>@ *\n*  * *\n******\n", "######\n#>>@.#\n#..#.#\n######\n");
    assert_reads("******\n >>@\n   #\n*\n", "......\n.>>@..\n...#..\n......\n");
    assert_reads("******\n.>>@..\n......\n.*....\n", "......\n.>>@..\n......\n......\n");
}

static void a_snake_with_no_room_in_the_middle_starts_on_the_longest_straight(void **state) {
    (void)state;
    assert_reads("+--+--+--+\n|     |  |\n+  +--+  +\n|        |\n+--+--+--+\n",
                 "##########\n#.....#..#\n#..####..#\n#>>@.....#\n##########\n");
    assert_reads("#####\n#...#\n#.#.#\n#...#\n#####\n", "maze_start_blocked 3:3 ");
}

static void with_no_frame_all_that_was_typed_is_the_board(void **state) {
    (void)state;
    assert_reads("  #\n\n >>@\n#   #\n", "..#..\n.....\n.>>@.\n#...#\n");
}

static void rows_that_line_up_once_trimmed_are_read_so(void **state) {
    (void)state;
    assert_reads(" ####\n\t\t\t>>@*\t\t\t\n    \n\t\t\t#**#\n  ####", "####\n>>@.\n#..#\n####\n");
}

static void what_is_unclear_is_refused_with_its_place_and_character(void **state) {
    (void)state;
    assert_reads("##Q###\n#>>@.#\n#....#\n#....#\n######", "board_bad_character 1:3 Q");
    assert_reads("XOOOOX\nX>>@ X\nX    X\nX    X\nXXXXXX", "board_bad_character 1:2 O");
    assert_reads("Maze\n⬛⬛⬛⬛\n⬛⬜🟩⬛\n⬛⬜⬜⬛\n⬛⬛⬛⬛",
                 "board_bad_character 3:3 🟩");
    assert_reads("....\n>>@.\nand more\n....\n....", "board_bad_character 3:1 a");
    assert_reads("#####\n#\t#\n#>>@#\n#####", "board_bad_character 2:2 U+0009");
    assert_reads("....\n.\x1B..\n>>@.\n....", "board_bad_character 2:2 U+001B");
    assert_reads("....\n.\xB7..\n>>@.\n....", "board_bad_character 2:2 0xB7");
    assert_reads("#,#,#,#\n#,##,,#\n>,>,@,\n#,#,#,#", "board_bad_character 2:4 #");
    assert_reads("#..1\n>>@.\n....\n....", "board_bad_character 1:4 1");
    assert_reads("no maze here", "board_bad_character 1:1 n");
    assert_reads("#....\n>>@.\n.....\n.....", "board_ragged 2:5 ");
}

static void a_markdown_table_is_read_by_its_fields(void **state) {
    (void)state;
    const char *maze = "####\n#..#\n>>@.\n#.##\n";
    assert_reads("|#|#|#|#|\n|-|-|-|-|\n|#| | |#|\n|>|>|@| |\n|#| |#|#|", maze);
    assert_reads("## Mine\r\n\r\nX | X | X | X\r\n--|:-:|---|--\r\nX | . | . | X\r\n"
                 "> | > | @ | .\r\nX | . | X | X\r\n",
                 maze);
    assert_reads("| | | | |\n|---|---|---|---|\n|#|#|#|#|\n|#|.|.|#|\n|>|>|@|.|\n|#|.|#|#|", maze);
    assert_reads("|#|#|#|#|\n|-|-|-|-|\n|#|Q| |#|\n|>|>|@| |\n|#| |#|#|",
                 "board_bad_character 3:4 Q");
    assert_reads("+----+\n|-|--|\n|>>@ |\n+----+", "######\n######\n#>>@.#\n######\n");
}

static void a_board_of_the_wrong_size_is_refused_with_its_size(void **state) {
    (void)state;
    static char bytes[OURO_BOARD_MAX_BYTES];
    const int sizes[][2] = {{70, 12}, {5, 100}, {3, 9}};
    const char *expected[] = {"bad_size 2:129 70x12", "bad_size 66:1 5x100", "bad_size 10:5 3x9"};
    for (int index = 0; index < 3; index++) {
        Text text = text_in(bytes, sizeof bytes);
        text_add(&text, "Big one\n");
        for (int cell = 1; cell <= sizes[index][0] * sizes[index][1]; cell++) {
            text_add(&text, cell % sizes[index][0] ? ".;" : ".\n");
        }
        assert_reads(bytes, expected[index]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_maze_that_ships_reads_the_same_in_every_style),
        cmocka_unit_test(a_frame_shows_where_the_board_ends),
        cmocka_unit_test(stars_are_walls_only_where_they_are_the_frame),
        cmocka_unit_test(a_snake_with_no_room_in_the_middle_starts_on_the_longest_straight),
        cmocka_unit_test(with_no_frame_all_that_was_typed_is_the_board),
        cmocka_unit_test(rows_that_line_up_once_trimmed_are_read_so),
        cmocka_unit_test(what_is_unclear_is_refused_with_its_place_and_character),
        cmocka_unit_test(a_markdown_table_is_read_by_its_fields),
        cmocka_unit_test(a_board_of_the_wrong_size_is_refused_with_its_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
