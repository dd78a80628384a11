// Twists, crowds and previews as the view shows them.
#include "play/options/mazes.h"
#include "support/games.h"
#include "support/test.h"
#include "view/cells.h"
#include "view/draw.h"
#include "view/previews.h"

#include <math.h>
#include <string.h>

static Scene scene;
static DrawList list;
static DrawList other;
static CellGrid grid;
static Preview preview;
static OuroGame game;
static Trace trace;

static const Theme *theme(const char *name) {
    return theme_named(span_of(name), true);
}

static void step(const OuroDirection *inputs) {
    trace_before_step(&trace, &game);
    trace_after_step(&trace, &game, ouro_game_step(&game, inputs));
}

// Leaves the scene a quarter of the way through the last move.
static void play(const char *twists, const char *board, const char *moves) {
    game = game_of_board(twisted_setup(twists), board);
    trace_open(&trace, &game);
    for (; *moves; moves++) {
        trace_before_step(&trace, &game);
        trace_after_step(&trace, &game, play_moves(&game, (char[]){*moves, '\0'}));
    }
    scene_of_trace(&scene, &game, &trace, (float)game.interval_ms / 4);
}

static const Item *item_at(int x, int y) {
    for (int index = 0; index < scene.item_count; index++) {
        if (scene.items[index].at.x == x && scene.items[index].at.y == y) {
            return &scene.items[index];
        }
    }
    fail_msg("no item at %d, %d", x, y);
    return NULL;
}

static int count_marks(MarkKind kind) {
    int count = 0;
    for (int index = 0; index < scene.mark_count; index++) {
        count += scene.marks[index].kind == kind;
    }
    return count;
}

static const char *glyph_at(int x, int y) {
    cells_of_scene(&grid, &scene, (CellLook){.ascii = true});
    return grid.cells[y + 1][x + 1].glyph;
}

static bool lists_differ(void) {
    return list.count != other.count ||
           memcmp(list.shapes, other.shapes, (size_t)list.count * sizeof(Shape)) != 0;
}

static void a_body_goes_into_one_portal_and_out_of_the_other(void **state) {
    (void)state;
    play("portals", ">>@1....\n........\n........\n........\n.....1..\n........\n", "R");
    const Figure *snake = &scene.figures[0];
    assert_true(snake->joints[1].jumps && !snake->joints[2].jumps);
    assert_int_equal(count_marks(MARK_JUMP), 1);

    scene.item_count = scene.mark_count = 0;
    draw_scene(&list, &scene, theme("dark"), true);
    for (const Shape *shape = list.shapes; shape < list.shapes + list.count; shape++) {
        bool is_rim = shape->colour >> 8 == theme("dark")->colours[COLOUR_WALL];
        if (shape->kind == SHAPE_STROKE && !is_rim) {
            assert_true(fmaxf(shape->y1, shape->y2) < 1.2F || fminf(shape->y1, shape->y2) > 3.8F);
        }
    }
}

static void what_belongs_together_shares_a_label(void **state) {
    (void)state;
    play("keys", ">>@.....\nk.k.....\n........\nb.b.....\n", "");
    assert_int_equal(item_at(0, 1)->label, item_at(0, 3)->label);
    assert_int_not_equal(item_at(0, 1)->label, item_at(2, 1)->label);
    assert_int_equal(item_at(2, 3)->partner.x, 2);
    assert_int_equal(glyph_at(2, 1)[1], glyph_at(2, 3)[1]);
    assert_int_not_equal(glyph_at(0, 1)[1], glyph_at(2, 3)[1]);

    game.lists.puzzle = true;
    scene_of_game(&scene, &game);
    assert_int_equal(item_at(0, 1)->label, 0);
    assert_int_equal(item_at(2, 3)->label, 1);
}

static void signs_show_from_the_start_and_promise_only_what_can_be_done(void **state) {
    (void)state;
    play("flying", ">>@...\n......\n...*..\n......\n", "");
    assert_true(item_at(3, 2)->has_wings);
    play("crates", ">>@...\n.c....\n...+..\n......\n", "");
    assert_int_equal(item_at(1, 1)->partner.x, 3);
    play("ring", ">>>>>>>@.\n.........\n...*....*\n.........\n", "");
    assert_true(item_at(3, 2)->invites_ring && !item_at(8, 2)->invites_ring);
    assert_true(scene.tail_is_target);
    play("ring", ">>>>>>>>@\n.........\n...*.....\n.........\n", "");
    assert_false(item_at(3, 2)->invites_ring || scene.tail_is_target);
}

static void pieces_glide_from_where_they_were(void **state) {
    (void)state;
    play("crates", ">>@c...+\n........\n........\n........\n", "R");
    assert_int_equal(item_at(4, 0)->from.x, 3);
    play("magnet", ">>@.....\n......*.\n........\n........\n", "RR");
    assert_int_equal(item_at(5, 0)->from.x, 6);
    assert_int_equal(item_at(5, 0)->change, ITEM_STAYS);
}

static void a_head_tells_its_state(void **state) {
    (void)state;
    play("poison", ">>@!....\n........\n........\n.......*\n", "R.");
    assert_string_equal(glyph_at(4, 0), "?7");
    play("peaceful", ">>@.\n....\n....\n*...\n", "R");
    assert_string_equal(glyph_at(3, 0), "@>");
    play("peaceful", ">>@.\n....\n....\n*...\n", "RR");
    assert_string_equal(glyph_at(3, 0), "zz");
    assert_float_equal(scene.figures[0].progress, 1, 0);
}

static void the_dark_hides_walls_but_not_food(void **state) {
    (void)state;
    play("dark", ">>@.#......#\n............\n............\n...........*\n", "");
    assert_string_equal(glyph_at(4, 0), "##");
    assert_string_equal(glyph_at(11, 0), "  ");
    assert_string_equal(glyph_at(11, 3), "()");
    draw_scene(&list, &scene, theme("light"), false);
    const Shape *top = NULL;
    for (const Shape *shape = list.shapes; shape < list.shapes + list.count; shape++) {
        bool covers = shape->x1 <= 11 && shape->x2 >= 12 && shape->y1 <= 0 && shape->y2 >= 1;
        if (shape->kind == SHAPE_BOX && covers) {
            top = shape;
        }
    }
    assert_true(top && top->colour == (theme("light")->colours[COLOUR_NIGHT] << 8 | 0xFF));
}

static void only_a_last_moment_turn_is_a_near_miss(void **state) {
    (void)state;
    play("rubble", ">>@.#\n.....\n.....\n*....\n", "D");
    assert_int_equal(count_marks(MARK_NEAR_MISS), 0);
    play("rubble", ">>@.#\n.....\n.....\n*....\n", "RD");
    assert_int_equal(count_marks(MARK_NEAR_MISS), 1);
}

static void a_calm_picture_stands_still_between_steps(void **state) {
    (void)state;
    play("portals,poison,flying,ring", ">>@!....\n...1....\n........\n.......1\n", "RD");
    for (int calm = 0; calm < 2; calm++) {
        draw_scene(&list, &scene, theme("dark"), calm);
        scene.time_ms += 70;
        draw_scene(&other, &scene, theme("dark"), calm);
        assert_int_equal(lists_differ(), !calm);
    }
}

static void a_turned_board_keeps_its_food_upright(void **state) {
    (void)state;
    play("rubble", ">>@...\n......\n....*.\n......\n", "");
    scene.figure_count = 0;
    draw_scene(&list, &scene, theme("dark"), true);
    scene.turned = true;
    draw_scene(&other, &scene, theme("dark"), true);
    assert_float_equal(other.shapes[0].x2, 4, 0);
    assert_float_equal(other.shapes[0].y2, 6, 0);
    // The last shape is the apple's highlight. GridCell (4, 2) has gone to (1, 4).
    const Shape *upright = &list.shapes[list.count - 1];
    const Shape *turned = &other.shapes[other.count - 1];
    assert_float_equal(turned->x1 - 1, upright->x1 - 4, 0.001F);
    assert_float_equal(turned->y1 - 4, upright->y1 - 2, 0.001F);
    assert_int_equal(scene_board_way(true, OURO_DOWN), OURO_RIGHT);
}

// With every dye alike, as in the phone theme, only a pattern can tell seats apart.
static void seats_and_foods_differ_by_shape(void **state) {
    (void)state;
    for (int pixels = 0; pixels < 2; pixels++) {
        Theme plain = *theme("phone");
        plain.pixels = pixels;
        for (int a = 0; a < FOOD_KINDS * FOOD_KINDS; a++) {
            int b = a % FOOD_KINDS;
            plain.food = (uint8_t)(a / FOOD_KINDS);
            draw_food(&list, &plain);
            plain.food = (uint8_t)b;
            draw_food(&other, &plain);
            assert_int_equal(lists_differ(), a / FOOD_KINDS != b);
        }
        for (int a = 0; a < OURO_SEAT_LIMIT * OURO_SEAT_LIMIT; a++) {
            scene_of_seat(&scene, &game, a / OURO_SEAT_LIMIT);
            draw_scene(&list, &scene, &plain, true);
            scene_of_seat(&scene, &game, a % OURO_SEAT_LIMIT);
            draw_scene(&other, &scene, &plain, true);
            assert_int_equal(lists_differ(), a / OURO_SEAT_LIMIT != a % OURO_SEAT_LIMIT);
        }
    }
}

static void assert_showable(const char *theme_name) {
    draw_scene(&list, &scene, theme(theme_name), false);
    for (const Shape *shape = list.shapes; shape < list.shapes + list.count; shape++) {
        assert_true(isfinite(shape->x1 + shape->y1 + shape->x2 + shape->y2) && shape->size >= 0);
    }
    cells_of_scene(&grid, &scene, (CellLook){0});
}

static void play_and_show(const OuroSetup *setup, uint64_t *random, int steps) {
    assert_int_equal(ouro_game_start(&game, setup), OURO_OK);
    trace_open(&trace, &game);
    while (steps-- > 0 && game.status == OURO_PLAYING) {
        OuroDirection inputs[OURO_SEAT_LIMIT];
        careful_inputs(random, &game, inputs);
        step(inputs);
        scene_of_trace(&scene, &game, &trace, (float)test_random(random, game.interval_ms));
        scene.mine = 1;
        scene.turned = steps % 3 == 0;
        assert_showable(steps % 2 ? "light" : "pixel");
        int living = 0;
        for (int seat = 0; seat < game.snake_count; seat++) {
            living += game.snakes[seat].length > 0;
        }
        for (int index = 0; index < scene.figure_count; index++) {
            living -= figure_is_player(&scene.figures[index]);
        }
        assert_int_equal(living, 0);
    }
}

static void any_mix_and_any_crowd_can_be_shown(void **state) {
    (void)state;
    uint64_t random = 5;
    for (int round = 0; round < 80; round++) {
        OuroSetup setup = usual_setup(round % 8 ? OURO_MODE_CLASSIC : OURO_MODE_MELEE);
        setup.seed = (uint64_t)round;
        setup.rules.wrap = round % 3 == 0;
        if (round % 8) {
            setup.rules.width = setup.rules.height = 8;
            setup.rules.twists = (uint16_t)test_random(&random, 1 << OURO_TWIST_COUNT);
            setup.rules.foods = (uint8_t)(1 + test_random(&random, OURO_FOOD_LIMIT));
        } else {
            setup.rules.snakes = OURO_SEAT_LIMIT;
            setup.rules.respawn = round % 16;
        }
        play_and_show(&setup, &random, 150);
    }
}

static void the_fullest_board_fits_the_list(void **state) {
    (void)state;
    static char board[OURO_BOARD_TEXT_SIZE];
    for (int foods = 0; foods < 2; foods++) {
        char *next = board;
        for (int y = 0; y < OURO_MAX_SIDE; y++) {
            memset(next, foods && y > 0 ? '*' : y % 2 ? '<' : '>', OURO_MAX_SIDE);
            bool ends = foods ? y == 0 : y == OURO_MAX_SIDE - 1;
            if (!foods || y == 0) {
                next[y % 2 ? 0 : OURO_MAX_SIDE - 1] = ends ? '@' : 'v';
            }
            next[OURO_MAX_SIDE] = '\n';
            next += OURO_MAX_SIDE + 1;
        }
        game = game_of_board(usual_setup(OURO_MODE_CLASSIC), board);
        scene_of_game(&scene, &game);
        for (int seat = 0; seat < OURO_SEAT_LIMIT; seat++) {
            scene.figures[0].skin = (Skin)(SKIN_PLAYER + seat);
            assert_showable("pixel");
            assert_showable("light");
        }
    }
}

static void each_preview_shows_its_twist_and_survives(void **state) {
    (void)state;
    static const unsigned shows[OURO_TWIST_COUNT] = {
        [OURO_TWIST_PORTALS] = OURO_EVENT_JUMPED, [OURO_TWIST_FLIP] = OURO_EVENT_FLIPPED,
        [OURO_TWIST_RING] = OURO_EVENT_RINGED,    [OURO_TWIST_CRATES] = OURO_EVENT_UNLOCKED,
        [OURO_TWIST_KEYS] = OURO_EVENT_UNLOCKED,  [OURO_TWIST_POISON] = OURO_EVENT_POISONED,
        [OURO_TWIST_HUNTERS] = OURO_EVENT_WARNED};
    for (int twist = 0; twist < OURO_TWIST_COUNT; twist++) {
        memset(&preview, 0, sizeof preview);
        unsigned events =
            scene_of_preview(&scene, &preview, PREVIEW_TWIST, twist, PREVIEW_LOOP_MS - 1);
        unsigned wanted = shows[twist] | OURO_EVENT_ATE;
        if ((events & wanted) != wanted || preview.game.status != OURO_PLAYING) {
            fail_msg("twist %d had events %X", twist, events);
        }
        assert_int_equal(preview.game.rules.twists, 1 << twist);
        assert_showable("light");
    }
}

static void each_mode_and_maze_has_a_preview_that_moves_and_loops(void **state) {
    (void)state;
    for (int card = 0; card < OURO_MODE_COUNT + maze_count(); card++) {
        PreviewKind kind = card < OURO_MODE_COUNT ? PREVIEW_MODE : PREVIEW_MAZE;
        int index = card < OURO_MODE_COUNT ? card : card - OURO_MODE_COUNT;
        scene_of_preview(&scene, &preview, kind, index, 500);
        draw_scene(&list, &scene, theme("dark"), true);
        for (int loops = 0; loops < 2; loops++) {
            scene_of_preview(&scene, &preview, kind, index, loops ? 500 + PREVIEW_LOOP_MS : 1500);
            draw_scene(&other, &scene, theme("dark"), true);
            assert_int_equal(lists_differ(), !loops);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_body_goes_into_one_portal_and_out_of_the_other),
        cmocka_unit_test(what_belongs_together_shares_a_label),
        cmocka_unit_test(signs_show_from_the_start_and_promise_only_what_can_be_done),
        cmocka_unit_test(pieces_glide_from_where_they_were),
        cmocka_unit_test(a_head_tells_its_state),
        cmocka_unit_test(the_dark_hides_walls_but_not_food),
        cmocka_unit_test(only_a_last_moment_turn_is_a_near_miss),
        cmocka_unit_test(a_calm_picture_stands_still_between_steps),
        cmocka_unit_test(a_turned_board_keeps_its_food_upright),
        cmocka_unit_test(seats_and_foods_differ_by_shape),
        cmocka_unit_test(any_mix_and_any_crowd_can_be_shown),
        cmocka_unit_test(the_fullest_board_fits_the_list),
        cmocka_unit_test(each_preview_shows_its_twist_and_survives),
        cmocka_unit_test(each_mode_and_maze_has_a_preview_that_moves_and_loops),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
