// From keys to turns.
#include "support/driver.h"
#include "support/test.h"

static void assert_head(int seat, int x, int y) {
    const OuroGame *game = &play->runner.game;
    assert_int_equal(ouro_cell_x(game, game->snakes[seat].head), x);
    assert_int_equal(ouro_cell_y(game, game->snakes[seat].head), y);
}

// Leaves the head at (11, 10), just after a step.
static void set_off(const char *query) {
    driver_open(query);
    driver_press(0, "R");
    driver_wait(0);
    assert_head(0, 11, 10);
}

static void two_keys_in_one_step_make_a_u_turn_and_a_third_is_dropped(void **state) {
    (void)state;
    const char *bursts[] = {"UL", "ULD", "RRUUDLLDRULDRULDRULD"};
    for (int index = 0; index < 3; index++) {
        set_off("seed=1");
        driver_press(0, bursts[index]);
        driver_wait(170);
        assert_head(0, 11, 9);
        driver_wait(3 * 170);
        assert_head(0, 8, 9);
        assert_int_equal(play->runner.state, PLAY_PLAYING);
    }
}

static void the_opposite_key_is_ignored(void **state) {
    (void)state;
    set_off("seed=1");
    driver_press(0, "L");
    driver_wait(170);
    assert_head(0, 12, 10);
}

static void the_first_key_counts_after_a_start_and_after_a_restart(void **state) {
    (void)state;
    driver_open("seed=1");
    for (int game = 0; game < 2; game++) {
        driver_wait(5000);
        assert_int_equal(play->runner.state, PLAY_READY);
        driver_press(1, "U");
        driver_wait(0);
        assert_head(0, 10, 9);
        driver_press(0, "LD");
        app_do(app, ACTION_RESTART);
    }
}

static void a_direction_after_dying_leaves_the_result(void **state) {
    (void)state;
    set_off("seed=1");
    driver_finish();
    driver_press(0, "URDL");
    app_do(app, ACTION_PAUSE);
    driver_wait(1000);
    assert_int_equal(play->runner.state, PLAY_OVER);
}

static void the_key_that_resumes_replaces_turns_from_before_the_pause(void **state) {
    (void)state;
    set_off("seed=1");
    driver_press(0, "U");
    app_do(app, ACTION_PAUSE);
    driver_press(0, "D");
    driver_wait(170);
    assert_head(0, 11, 11);
}

static void two_buttons_turn_as_seen_from_the_head(void **state) {
    (void)state;
    set_off("seed=1");
    app_choose(app, span_of("controls"), span_of("turns"));
    driver_press(0, "RR");
    driver_wait(2 * 170);
    assert_head(0, 10, 11);
    driver_press(0, "UL");
    driver_wait(170);
    assert_head(0, 10, 12);
}

static void each_duellist_has_a_queue_and_both_wait_for_the_countdown(void **state) {
    (void)state;
    driver_open("mode=blockade");
    driver_press(0, "U");
    driver_press(1, "D");
    assert_true(driver_wait(PACE_COUNTDOWN_MS - 10) & PLAY_EVENT_COUNTED);
    assert_int_equal(runner_countdown(&play->runner), 1);
    assert_head(0, 5, 9);
    driver_wait(10);
    driver_press(0, "RD");
    driver_press(1, "R");
    driver_wait(2 * 140);
    assert_head(0, 6, 9);
    assert_head(1, 16, 11);
}

static void against_the_computer_either_set_of_keys_steers_the_player(void **state) {
    (void)state;
    driver_open("mode=feast&opponent=easy");
    driver_press(1, "U");
    driver_wait(PACE_COUNTDOWN_MS);
    assert_head(0, 5, 8);
    assert_false(play->runner.replay.assisted);
}

static void a_tap_moves_the_apple_one_cell_at_once_and_a_hold_keeps_it_moving(void **state) {
    (void)state;
    set_off("mode=reverse&seed=1");
    driver_wait(120);
    app_release(app, 0, OURO_RIGHT);
    driver_wait(300);
    assert_head(0, 11, 10);

    driver_press(0, "U");
    driver_wait(30);
    assert_head(0, 11, 9);
    driver_wait(400);
    assert_head(0, 11, 6);
    driver_press(0, "UUU");
    app_release(app, 0, OURO_UP);
    driver_wait(300);
    assert_head(0, 11, 6);
}

static void a_key_held_into_a_pause_is_forgotten(void **state) {
    (void)state;
    set_off("mode=reverse&seed=1");
    app_do(app, ACTION_PAUSE);
    app_do(app, ACTION_PAUSE);
    driver_wait(PACE_COUNTDOWN_MS + 500);
    assert_head(0, 11, 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_keys_in_one_step_make_a_u_turn_and_a_third_is_dropped),
        cmocka_unit_test(the_opposite_key_is_ignored),
        cmocka_unit_test(the_first_key_counts_after_a_start_and_after_a_restart),
        cmocka_unit_test(a_direction_after_dying_leaves_the_result),
        cmocka_unit_test(the_key_that_resumes_replaces_turns_from_before_the_pause),
        cmocka_unit_test(two_buttons_turn_as_seen_from_the_head),
        cmocka_unit_test(each_duellist_has_a_queue_and_both_wait_for_the_countdown),
        cmocka_unit_test(against_the_computer_either_set_of_keys_steers_the_player),
        cmocka_unit_test(a_tap_moves_the_apple_one_cell_at_once_and_a_hold_keeps_it_moving),
        cmocka_unit_test(a_key_held_into_a_pause_is_forgotten),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
