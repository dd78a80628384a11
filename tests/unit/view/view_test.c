// What the front ends are told to show.
#include "support/driver.h"
#include "support/test.h"
#include "view/app_hud/app_hud.h"
#include "view/draw.h"

#include <math.h>
#include <string.h>

static Scene scene;
static DrawList list;

static void the_eyes_turn_at_the_key_and_the_body_glides(void **state) {
    (void)state;
    driver_open("seed=1");
    driver_press(0, "R");
    driver_wait(85);
    driver_press(0, "U");
    scene_of_play(&scene, play);
    assert_int_equal(scene.figures[0].joints[0].way, OURO_RIGHT);
    assert_int_equal(scene.figures[0].gaze, OURO_UP);
    assert_float_equal(scene.figures[0].progress, 0.5F, 0.001F);
    assert_true(scene.figures[0].trails);
    assert_int_equal(scene.figures[0].points[OURO_START_LENGTH].x, 8);
}

static void a_crash_marks_what_was_hit(void **state) {
    (void)state;
    driver_open("seed=1");
    driver_press(0, "U");
    driver_finish();
    scene_of_play(&scene, play);
    assert_int_equal(scene.mark_count, 1);
    assert_int_equal(scene.marks[0].kind, MARK_CRASH);
    assert_int_equal(scene.marks[0].at.x, 10);
    assert_int_equal(scene.marks[0].at.y, -1);
    assert_string_equal(driver_hud()->detail.key, "ending.edge");
}

static void a_snake_across_a_wrapped_edge_is_drawn_at_both_sides_and_not_between(void **state) {
    (void)state;
    driver_open("seed=1&wrap");
    driver_press(0, "R");
    driver_wait(9 * 170 + 85);
    scene_of_play(&scene, play);
    const Theme *theme = theme_named(span_of("auto"), false);
    draw_scene(&list, &scene, theme, false);
    int sides[2] = {0};
    for (const Shape *shape = list.shapes; shape < list.shapes + list.count; shape++) {
        if (shape->colour >> 8 == theme->colours[COLOUR_SKIN]) {
            assert_true(fabsf(shape->x2 - shape->x1) <= OURO_START_LENGTH &&
                        (shape->x1 < 1 || shape->x1 > 17));
            sides[shape->x1 > 10]++;
        }
    }
    assert_true(sides[0] > 0 && sides[1] > 0);
}

static void a_puzzles_hint_is_marked_until_the_next_move(void **state) {
    (void)state;
    driver_open("level=nook");
    app_hint(app, OURO_LEFT);
    scene_of_play(&scene, play);
    assert_true(scene.mark_count == 1 && scene.marks[0].kind == MARK_HINT);
    assert_true(scene.marks[0].at.x == 1 && scene.marks[0].at.y == 3);
    driver_press(0, "L");
    driver_wait(1000);
    scene_of_play(&scene, play);
    assert_int_equal(scene.mark_count, 0);
}

static void ones_own_snake_is_singled_out_while_it_waits_to_come_back(void **state) {
    (void)state;
    driver_open("mode=melee&snakes=4&respawn=on&seed=4");
    app_do(app, ACTION_PAUSE);
    for (int frame = 0; frame < 1000 && play->runner.game.snakes[0].length > 0; frame++) {
        driver_wait(10);
    }
    scene_of_play(&scene, play);
    assert_true(play->runner.game.snakes[0].length == 0 && scene_singles_out(&scene, SKIN_PLAYER));
}

static void results_differ_for_a_win_a_loss_and_a_draw(void **state) {
    (void)state;
    driver_open("mode=challenge&seed=1&size=8x8");
    driver_score(5);
    assert_string_equal(driver_hud()->headline.key, "result.won");
    assert_string_equal(driver_hud()->note.key, "result.best_time");
    app_do(app, ACTION_RESTART);
    driver_press(0, "U");
    driver_finish();
    assert_string_equal(driver_hud()->headline.key, "result.lost");

    driver_open("mode=challenge&seed=1&size=64x64&move_every=60");
    driver_press(0, "U");
    driver_wait(20000);
    driver_press(0, "R");
    driver_finish();
    assert_string_equal(driver_hud()->headline.key, "result.draw");
    assert_int_equal(driver_hud()->stats[1].value.values[0].number, 0);
}

static void assert_showable(const Theme *theme) {
    scene_of_play(&scene, play);
    draw_scene(&list, &scene, theme, false);
    assert_in_range(list.count, 1, DRAW_MAX_SHAPES - 1);
    for (const Shape *shape = list.shapes; shape < list.shapes + list.count; shape++) {
        assert_true(isfinite(shape->x1 + shape->y1 + shape->x2 + shape->y2) && shape->size >= 0);
    }
    assert_in_range(driver_hud()->stat_count, 1, HUD_MAX_STATS);
    assert_true(driver_hud()->stat_count + driver_hud()->standing_count >= 3);
}

static void anything_that_a_player_does_can_be_shown(void **state) {
    (void)state;
    uint64_t random = 9;
    driver_open("");
    for (int turn = 0; turn < 4000; turn++) {
        if (turn % 100 == 0) {
            app_choose(app, span_of("mode"),
                       span_of(ouro_mode_info(turn / 100 % OURO_MODE_COUNT)->name));
            app_choose(app, span_of("size"), span_of("6x5"));
            app_choose(app, span_of("coach"), span_of(turn % 300 ? "off" : "on"));
        }
        if (test_random(&random, 4) == 0) {
            app_do(app, (Action)test_random(&random, turn < 3000 ? ACTION_DAILY : ACTION_COUNT));
        }
        app_press(app, (int)test_random(&random, 2), (OuroDirection)test_random(&random, 4));
        driver_wait(test_random(&random, 300));
        assert_showable(theme_named(word_at(THEME_NAMES, turn % 6), true));
    }
}

static void every_mode_has_a_picture(void **state) {
    (void)state;
    for (OuroModeId mode = 0; mode < OURO_MODE_COUNT; mode++) {
        OuroGame game = {0};
        scene_of_mode(&scene, &game, mode);
        assert_int_equal(game.rules.mode, mode);
        assert_true(game.interval_ms > 0);
        assert_true(scene.figure_count >= ouro_mode_info(mode)->seats);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_eyes_turn_at_the_key_and_the_body_glides),
        cmocka_unit_test(a_crash_marks_what_was_hit),
        cmocka_unit_test(a_snake_across_a_wrapped_edge_is_drawn_at_both_sides_and_not_between),
        cmocka_unit_test(a_puzzles_hint_is_marked_until_the_next_move),
        cmocka_unit_test(ones_own_snake_is_singled_out_while_it_waits_to_come_back),
        cmocka_unit_test(results_differ_for_a_win_a_loss_and_a_draw),
        cmocka_unit_test(anything_that_a_player_does_can_be_shown),
        cmocka_unit_test(every_mode_has_a_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
