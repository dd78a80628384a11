// From real time to steps.
#include "support/driver.h"
#include "support/test.h"

static void run_frames(double hertz, double ms) {
    for (int frame = 0; frame < (int)(ms * hertz / 1000); frame++) {
        app_advance(app, driver_now_ms += 1000 / hertz);
    }
}

static void every_display_rate_gives_the_same_steps(void **state) {
    (void)state;
    const double rates[] = {30, 60, 144, 240};
    for (int index = 0; index < 4; index++) {
        driver_open("seed=1&wrap&pace=steady&interval=30");
        driver_press(0, "U");
        driver_wait(0);
        run_frames(rates[index], 10000);
        assert_int_equal(play->runner.game.steps, 1 + 10000 / 30);
    }
}

static void a_change_of_speed_neither_drops_nor_doubles_a_step(void **state) {
    (void)state;
    driver_open("seed=1&pace=sprint");
    double start_ms = driver_now_ms - play->runner.game.interval_ms;
    driver_score(25);
    assert_int_equal((int)(play->runner.game.elapsed_ms + play->runner.owed_ms + 0.5),
                     (int)(driver_now_ms - start_ms + 0.5));
}

static void a_stall_pauses_and_no_time_passes(void **state) {
    (void)state;
    driver_open("mode=challenge&seed=1");
    driver_press(0, "U");
    driver_wait(50);
    uint32_t elapsed_ms = play->runner.game.elapsed_ms;
    app_advance(app, driver_now_ms += 60000);
    assert_int_equal(play->runner.state, PLAY_PAUSED);
    driver_wait(60000);
    assert_int_equal(play->runner.game.elapsed_ms, elapsed_ms);
    assert_true(runner_wait_ms(&play->runner) < 0);
    assert_false(runner_is_animating(&play->runner));

    driver_now_ms += 60000;
    app_do(app, ACTION_PAUSE);
    driver_wait(PACE_COUNTDOWN_MS);
    assert_int_equal(play->runner.state, PLAY_PLAYING);
    assert_int_equal(play->runner.game.elapsed_ms, elapsed_ms);
}

static void a_hiccup_is_not_played_unseen(void **state) {
    (void)state;
    driver_open("seed=1");
    driver_press(0, "U");
    driver_wait(0);
    app_advance(app, driver_now_ms += 900);
    assert_int_equal(play->runner.state, PLAY_PLAYING);
    assert_int_equal(play->runner.game.steps, 3);
}

static void sleeping_for_the_stated_wait_misses_nothing(void **state) {
    (void)state;
    driver_open("mode=blockade&interval=1000&size=8x8&rounds=2");
    driver_press(0, "U");
    app_advance(app, driver_now_ms);
    for (int wakes = 0;
         play->runner.game.match.wins[1] == 0 || play->runner.game.match.between_rounds; wakes++) {
        assert_int_equal(play->runner.state, PLAY_PLAYING);
        assert_in_range(wakes, 0, 8);
        app_advance(app, driver_now_ms += runner_wait_ms(&play->runner));
    }
    assert_int_equal(runner_countdown(&play->runner), PACE_COUNTS);
}

static void the_end_is_animated_briefly_and_then_nothing_moves(void **state) {
    (void)state;
    driver_open("seed=1");
    assert_false(runner_is_animating(&play->runner));
    driver_press(0, "U");
    driver_wait(10 * 170);
    assert_int_equal(play->runner.state, PLAY_OVER);
    assert_true(runner_is_animating(&play->runner));
    driver_wait(PLAY_AFTERMATH_MS);
    assert_false(runner_is_animating(&play->runner));
}

static void the_autopilot_can_be_sped_up_but_a_person_cannot(void **state) {
    (void)state;
    driver_open("seed=1&strategy=cycle&pace=steady&interval=100");
    assert_false(app_can(app, ACTION_FASTER));
    app_do(app, ACTION_AUTOPILOT);
    app_do(app, ACTION_FASTER);
    app_do(app, ACTION_FASTER);
    driver_wait(1000);
    assert_int_equal(play->runner.game.steps, 41);
    app_do(app, ACTION_AUTOPILOT);
    assert_int_equal(runner_countdown(&play->runner), PACE_COUNTS);
    driver_wait(PACE_COUNTDOWN_MS + 100);
    assert_int_equal(play->runner.game.steps, 42);
}

static void a_duel_that_nobody_steers_pauses(void **state) {
    (void)state;
    driver_open("mode=blockade&size=8x8");
    app_do(app, ACTION_PAUSE);
    driver_wait(20000);
    assert_int_equal(play->runner.state, PLAY_PAUSED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_display_rate_gives_the_same_steps),
        cmocka_unit_test(a_change_of_speed_neither_drops_nor_doubles_a_step),
        cmocka_unit_test(a_stall_pauses_and_no_time_passes),
        cmocka_unit_test(a_hiccup_is_not_played_unseen),
        cmocka_unit_test(sleeping_for_the_stated_wait_misses_nothing),
        cmocka_unit_test(the_end_is_animated_briefly_and_then_nothing_moves),
        cmocka_unit_test(the_autopilot_can_be_sped_up_but_a_person_cannot),
        cmocka_unit_test(a_duel_that_nobody_steers_pauses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
