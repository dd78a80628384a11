// The level editor: strokes, mirrors, history, and levels that are not finished.
#include "levels/editor/editor.h"
#include "levels/editor/sketch.h"
#include "support/test.h"

#include <string.h>

static Editor editor;

#define EMPTY ">>@...\n......\n......\n......\n"

static void open_text(const char *text) {
    Level level;
    assert_int_equal(sketch_read(&level, span_of(text), NULL), OURO_OK);
    editor.brush = BRUSH_WALL;
    editor.mirrors = 0;
    editor_open(&editor, &level);
}

static const char *written(void (*write)(const Level *, Text *), const Level *level) {
    static char bytes[2][LEVEL_TEXT_SIZE];
    static int turn;
    Text text = text_in(bytes[turn ^= 1], LEVEL_TEXT_SIZE);
    write(level, &text);
    return text.bytes;
}

static const char *board(void) {
    return written(level_write_board, &editor.level);
}

static const char *header(void) {
    return written(level_write_header, &editor.level);
}

static void drag(Brush brush, int from_x, int from_y, int x, int y) {
    editor.brush = brush;
    editor_move(&editor, from_x, from_y);
    editor_press(&editor, false);
    editor_move(&editor, x, y);
    editor_release(&editor);
}

static void tap(Brush brush, int x, int y) {
    drag(brush, x, y, x, y);
}

static void a_stroke_has_no_cracks_spares_the_snake_and_is_one_step(void **state) {
    (void)state;
    open_text(EMPTY);
    drag(BRUSH_WALL, 2, 0, 99, 99);
    assert_string_equal(board(), ">>@...\n..##..\n...##.\n....##\n");
    editor_travel(&editor, -1);
    assert_string_equal(board(), EMPTY);
    assert_false(editor_can_travel(&editor, -1));
    editor_travel(&editor, 1);
    drag(BRUSH_WALL, 2, 1, 5, 1); // it begins on a wall, so it erases
    assert_string_equal(board(), ">>@...\n......\n...##.\n....##\n");
}

static void a_stroke_that_is_cancelled_or_changes_nothing_leaves_no_step(void **state) {
    (void)state;
    open_text(EMPTY);
    tap(BRUSH_FLOOR, 4, 2);
    editor.brush = BRUSH_KEY;
    editor_press(&editor, false);
    editor_cancel(&editor);
    assert_string_equal(board(), EMPTY);
    assert_int_equal(editor.level.setup.rules.twists, 0);
    assert_false(editor_can_travel(&editor, -1));
}

static void mirrors_repeat_a_stroke(void **state) {
    (void)state;
    const char *boards[] = {">>@...\n.#....\n......\n......\n", ">>@...\n.#..#.\n......\n......\n",
                            ">>@...\n.#....\n.#....\n......\n", ">>@...\n.#..#.\n.#..#.\n......\n"};
    for (unsigned mirrors = 0; mirrors < 4; mirrors++) {
        open_text(EMPTY);
        editor.mirrors = mirrors;
        tap(BRUSH_WALL, 1, 1);
        assert_string_equal(board(), boards[mirrors]);
    }
}

static void the_start_turns_and_spares_what_it_is_dragged_over(void **state) {
    (void)state;
    open_text(">>@...\n......\n##.###\n......\n");
    drag(BRUSH_START, 2, 2, 5, 2);
    assert_string_equal(board(), "......\n......\n##.>>@\n......\n");
    tap(BRUSH_START, 5, 2);
    assert_string_equal(board(), ".....v\n.....v\n##...@\n......\n");
    tap(BRUSH_START, 5, 2); // facing left or up, it would hang off the board
    assert_string_equal(board(), "......\n......\n##.>>@\n......\n");
}

static void pieces_bring_their_twists_and_go_with_them(void **state) {
    (void)state;
    open_text(EMPTY);
    drag(BRUSH_PORTAL, 0, 1, 3, 1);
    tap(BRUSH_PORTAL, 0, 1);
    tap(BRUSH_PORTAL, 5, 3);
    tap(BRUSH_KEY, 0, 2);
    tap(BRUSH_FOOD, 1, 2);
    assert_string_equal(board(), ">>@...\n.122..\nk*....\n.....1\n");
    assert_string_equal(header(), "kind: journey\ntwists: portals,keys\n");
    assert_int_equal(editor_set(&editor, span_of("twists: keys,dark")), OURO_OK);
    assert_string_equal(board(), ">>@...\n......\nk*....\n......\n");
    assert_int_equal(editor_set(&editor, span_of("goal: many")), OURO_BAD_GOAL);
    assert_string_equal(header(), "kind: journey\ntwists: keys,dark\n");
}

static void a_full_level_takes_no_more_pieces(void **state) {
    (void)state;
    open_text(EMPTY);
    editor_resize(&editor, OURO_MAX_SIDE, 4);
    drag(BRUSH_PORTAL, 0, 1, 2 * SKETCH_PORTAL_PAIRS, 1);
    assert_true(editor.full);
    assert_int_equal(editor.level.setup.maze.piece_count, 2 * SKETCH_PORTAL_PAIRS);
    drag(BRUSH_FOOD, 0, 2, OURO_MAX_SIDE, 2);
    assert_true(editor.full);
    assert_int_equal(editor.level.setup.maze.piece_count, OURO_MAX_PIECES);
    tap(BRUSH_CRATE, 0, 2); // in a piece's place
    assert_false(editor.full);
    assert_int_equal(sketch_at(&editor.level, 0, 2), BRUSH_CRATE);
}

static void resizing_cuts_for_good_and_keeps_the_snake(void **state) {
    (void)state;
    open_text("kind: journey\n#....#\n.....*\n......\n......\n#..>>@\n");
    assert_int_equal(editor_resize(&editor, 3, 65), OURO_BAD_SIZE);
    assert_int_equal(editor_resize(&editor, 4, 4), OURO_OK);
    editor_resize(&editor, 6, 5);
    assert_string_equal(board(), "#.....\n......\n......\n.>>@..\n......\n");
}

static void the_history_is_long_and_a_typed_name_is_one_step(void **state) {
    (void)state;
    open_text(EMPTY);
    editor_set(&editor, span_of("name: A"));
    editor_set(&editor, span_of("name: <b>: #1\ngoal: 5"));
    assert_string_equal(header(), "name: <b>: #1\nkind: journey\n");
    editor_travel(&editor, -1);
    assert_string_equal(editor.level.name, "");
    for (int count = 0; count < 2 * EDITOR_VERSIONS; count++) {
        tap(BRUSH_WALL, 3, 3);
    }
    assert_false(editor_can_travel(&editor, 1));
    assert_true(editor_can_travel(&editor, 1 - EDITOR_VERSIONS));
    assert_false(editor_can_travel(&editor, -EDITOR_VERSIONS));
}

static void a_puzzles_marks_last_as_long_as_its_game(void **state) {
    (void)state;
    open_text("goal: 9\npace: slow\nstars: 30 20\n>>@..*\n......\n......\n......\n");
    editor_set(&editor, span_of("kind: puzzle"));
    assert_string_equal(header(), "kind: puzzle\n");
    editor_prove(&editor, 3);
    editor_set(&editor, span_of("name: Dash"));
    assert_int_equal(editor.level.three_stars, 3);
    tap(BRUSH_WALL, 4, 0);
    assert_int_equal(editor.level.three_stars, 0);
    editor_travel(&editor, -1);
    assert_int_equal(editor.level.three_stars, 3);
}

static void findings_name_the_fault_and_what_lacks_a_partner(void **state) {
    (void)state;
    static Findings findings;
    open_text("kind: puzzle\n\n" EMPTY);
    tap(BRUSH_KEY, 5, 3);
    findings_of(&editor.level, &findings);
    assert_int_equal(findings.fault, OURO_MAZE_NO_FOOD);
    assert_true(findings.odd_keys && !findings.odd_crates && !findings.odd_portals);
    tap(BRUSH_BOX, 5, 0);
    tap(BRUSH_PORTAL, 0, 1);
    tap(BRUSH_MARK, 1, 1);
    findings_of(&editor.level, &findings);
    assert_int_equal(findings.fault, OURO_OK);
    assert_true(!findings.odd_keys && findings.odd_crates && findings.odd_portals);
    editor_set(&editor, span_of("kind: journey"));
    drag(BRUSH_WALL, 0, 2, 5, 2);
    findings_of(&editor.level, &findings);
    assert_int_equal(findings.fault, OURO_BOARD_SEALED_FOOD);
    assert_int_equal(findings.survey.counts[SURVEY_SEALED], 6);
}

static void act_at_random(uint64_t *seed) {
    static const char *const lines[] = {
        "kind: puzzle", "kind: journey", "wrap: on",    "twists: none",  "twists: mirror,gaps",
        "pace: steady", "name: ####",    "name: # . #", "name: a,b;c|d", "twists: dark,hunters",
        "name: ",       "name: >>@",     "name: \"q\"", "name: 12345",   "twists: flying,flip"};
    int x = (int)test_random(seed, 9);
    int y = (int)test_random(seed, 9);
    switch (test_random(seed, 8)) {
    case 0:
        editor_resize(&editor, x, y);
        break;
    case 1:
        assert_int_equal(
            editor_set(&editor, span_of(lines[test_random(seed, sizeof lines / sizeof *lines)])),
            OURO_OK);
        break;
    case 2:
        editor_travel(&editor, x < 6 ? -1 : 1);
        editor.mirrors = (unsigned)y % 4;
        break;
    default:
        drag(x < 3 ? BRUSH_WALL : (Brush)test_random(seed, BRUSH_COUNT), x, y,
             (int)test_random(seed, 9), (int)test_random(seed, 9));
        break;
    }
}

// Whatever is drawn is stored as text, so it must come back, playable or not.
static void any_sketch_can_be_shown_and_reads_back_the_same(void **state) {
    (void)state;
    static OuroGame game;
    uint64_t seed = 1;
    int unplayable = 0;
    for (int count = 0; count < 3000; count++) {
        if (count % 20 == 0) {
            open_text(EMPTY);
        }
        act_at_random(&seed);
        sketch_lay_out(&editor.level, &game);
        assert_int_equal(ouro_cell_x(&game, game.snakes[0].head), editor.level.setup.maze.head_x);
        const char *text = written(level_write, &editor.level);
        Level again;
        unplayable += level_read(&again, span_of(text), NULL) != OURO_OK;
        if (sketch_read(&again, span_of(text), NULL)) {
            fail_msg("this does not read back:\n%s", text);
        }
        assert_string_equal(written(level_write, &again), text);
    }
    assert_in_range(unplayable, 100, 2900);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stroke_has_no_cracks_spares_the_snake_and_is_one_step),
        cmocka_unit_test(a_stroke_that_is_cancelled_or_changes_nothing_leaves_no_step),
        cmocka_unit_test(mirrors_repeat_a_stroke),
        cmocka_unit_test(the_start_turns_and_spares_what_it_is_dragged_over),
        cmocka_unit_test(pieces_bring_their_twists_and_go_with_them),
        cmocka_unit_test(a_full_level_takes_no_more_pieces),
        cmocka_unit_test(resizing_cuts_for_good_and_keeps_the_snake),
        cmocka_unit_test(the_history_is_long_and_a_typed_name_is_one_step),
        cmocka_unit_test(a_puzzles_marks_last_as_long_as_its_game),
        cmocka_unit_test(findings_name_the_fault_and_what_lacks_a_partner),
        cmocka_unit_test(any_sketch_can_be_shown_and_reads_back_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
