// A scene as terminal cells.
#include "support/games.h"
#include "support/test.h"
#include "view/cells.h"

static Scene scene;
static CellGrid grid;
static OuroGame game;

static void read_board(const char *board, bool wrap) {
    OuroSetup setup = usual_setup(OURO_MODE_CLASSIC);
    setup.rules.wrap = wrap;
    game = game_of_board(setup, board);
    scene_of_game(&scene, &game);
}

static void assert_grid(const char *expected) {
    char buffer[1024];
    Text text = text_in(buffer, sizeof buffer);
    for (int y = 0; y < grid.height; y++) {
        for (int x = 0; x < grid.width; x++) {
            text_add(&text, grid.cells[y][x].glyph);
        }
        text_add_char(&text, '\n');
    }
    assert_string_equal(buffer, expected);
}

static void a_crash_marks_the_head_and_the_edge_that_it_hit(void **state) {
    (void)state;
    read_board("#...\n.>>@\n....\n.*..\n", false);
    play_moves(&game, ".");
    scene_of_game(&scene, &game);
    cells_of_scene(&grid, &scene, (CellLook){.ascii = true});
    assert_grid("+--------+\n"
                "|##  .   |\n"
                "|  [][]XXX\n"
                "|.   .   |\n"
                "|  ()  . |\n"
                "+--------+\n");
}

static void seams_part_the_coils_but_not_a_body_that_crosses_the_edge(void **state) {
    (void)state;
    read_board(".v^*\n.>^.\n....\n..@.\n", true);
    cells_of_scene(&grid, &scene, (CellLook){0});
    assert_grid("╭╌╌╌╌╌╌╌╌╮\n"
                "╎· ▇▇█▉◖◗╎\n"
                "╎  ███▉· ╎\n"
                "╎·   ·   ╎\n"
                "╎  · ''· ╎\n"
                "╰╌╌╌╌╌╌╌╌╯\n");
}

static void nothing_solid_is_hidden_by_a_ghost_or_a_hint(void **state) {
    (void)state;
    read_board(">>@.\n*#..\n....\n....\n", false);
    static const OuroPoint GHOST[] = {{0, 1}, {0, 0}, {1, 0}};
    scene.figures[1] = scene.figures[0];
    scene.figures[1].skin = SKIN_GHOST;
    scene.figures[1].seat = -1;
    scene.figures[1].points = GHOST;
    scene.figure_count = 2;
    scene.plan[0] = (OuroPoint){3, 0};
    scene.plan[1] = (OuroPoint){0, 1};
    scene.plan_length = 2;
    scene_add_mark(&scene, MARK_HINT, (OuroPoint){0, 1}, OURO_DOWN, SKIN_PLAYER);
    cells_of_scene(&grid, &scene, (CellLook){.ascii = true});
    assert_grid("+--------+\n"
                "|[][]@>+ |\n"
                "|()##  . |\n"
                "|.   .   |\n"
                "|  .   . |\n"
                "+--------+\n");
}

static void a_warning_shows_even_where_the_apple_stands(void **state) {
    (void)state;
    static const OuroPoint APPLE = {0, 1};
    OuroSetup setup = usual_setup(OURO_MODE_REVERSE);
    setup.rules.width = setup.rules.height = 4;
    ouro_game_start(&game, &setup);
    scene_of_game(&scene, &game);
    scene.figures[0].points = &APPLE;
    scene_add_mark(&scene, MARK_WARNING, APPLE, OURO_RIGHT, SKIN_GREEN);
    scene_add_mark(&scene, MARK_WARNING, (OuroPoint){2, 3}, OURO_UP, SKIN_RED);
    cells_of_scene(&grid, &scene, (CellLook){.ascii = true});
    assert_grid("+--------+\n"
                "|.   .   |\n"
                ">().   . |\n"
                "|.   .   |\n"
                "|  . ^^. |\n"
                "+----^^--+\n");
}

static bool is_spare_dye(int skin) {
    return skin >= OURO_SEAT_LIMIT && skin < SKIN_CHOICES;
}

static void every_body_differs_from_the_others_and_from_walls_and_food(void **state) {
    (void)state;
    static const OuroPoint POINTS[] = {{3, 3}, {2, 3}, {1, 3}};
    for (int look = 0; look < 4; look++) {
        const char *glyphs[SKIN_COUNT + 2];
        for (Skin skin = 0; skin < SKIN_COUNT; skin++) {
            read_board(">>@.\n*#..\n....\n....\n", false);
            scene.figures[0].skin = skin;
            scene.figures[0].points = POINTS;
            cells_of_scene(&grid, &scene, (CellLook){.ascii = look % 2, .chequered = look / 2});
            glyphs[skin] = grid.cells[4][3].glyph;
        }
        glyphs[SKIN_COUNT] = grid.cells[2][1].glyph;
        glyphs[SKIN_COUNT + 1] = grid.cells[2][2].glyph;
        for (int a = 0; a < SKIN_COUNT + 2; a++) {
            for (int b = 0; b < a; b++) {
                // A dye that no seat wears is only ever lent to the first seat, as a colour.
                if (!is_spare_dye(a) && !is_spare_dye(b)) {
                    assert_string_not_equal(glyphs[a], glyphs[b]);
                }
            }
        }
    }
}

static void a_miniature_holds_two_rows_in_a_line(void **state) {
    (void)state;
    read_board("#...\n#>>@\n....\n.*..\n...#\n", true);
    cells_of_miniature(&grid, &game, (CellLook){0});
    assert_grid("╭╌╌╌╌╮\n"
                "╎█▄▄▄╎\n"
                "╎ ▄  ╎\n"
                "╎   ▀╎\n"
                "╰╌╌╌╌╯\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_crash_marks_the_head_and_the_edge_that_it_hit),
        cmocka_unit_test(seams_part_the_coils_but_not_a_body_that_crosses_the_edge),
        cmocka_unit_test(nothing_solid_is_hidden_by_a_ghost_or_a_hint),
        cmocka_unit_test(a_warning_shows_even_where_the_apple_stands),
        cmocka_unit_test(every_body_differs_from_the_others_and_from_walls_and_food),
        cmocka_unit_test(a_miniature_holds_two_rows_in_a_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
