// A teacher's setup counts for one account, on that account's seed.
#include "support/driver.h"
#include "support/hints.h"
#include "support/test.h"

#include <stdio.h>

static char link[1024];

// Leaves in `link` an assignment of the game that a query describes.
static void assign(const char *query, const char *rest) {
    driver_open(query);
    snprintf(link, sizeof link, "setup=%s%s", driver_link(LINK_REPLAY).start + sizeof "replay",
             rest);
    driver_open(link);
}

static void sign_in(uint64_t account, uint64_t seed) {
    app_set_account(app, account);
    app_offer_seed(app, &seed);
}

static void it_is_practice_until_a_seed_comes_and_each_try_takes_a_new_one(void **state) {
    (void)state;
    assign("size=9x9&twists=magnet&goal=2", "&assignment=12&beat=1");
    assert_false(app_is_for_points(app));
    sign_in(7, 100);
    assert_true(app_is_for_points(app) && play->runner.replay.setup.seed == 100);
    assert_true(app_source(app)->assignment == 12 && app_source(app)->to_beat.score == 1);
    driver_score(2);
    assert_true(app_is_for_points(app));

    app_do(app, ACTION_RESTART);
    assert_true(!app_is_for_points(app) && play->runner.replay.setup.seed != 100);
    sign_in(7, 101);
    assert_true(app_is_for_points(app) && play->runner.replay.setup.seed == 101);
    assert_string_equal(app_key(app), "mode=classic&size=9x9&twists=magnet&goal=2");
}

static void a_setup_without_a_number_uses_no_seed(void **state) {
    (void)state;
    assign("size=9x9", "");
    sign_in(7, 100);
    app_do(app, ACTION_RESTART);
    assert_true(!app_is_for_points(app) && play->runner.replay.setup.seed != 100);
}

static void a_try_waits_for_its_own_account_with_its_opponent(void **state) {
    (void)state;
    assign("mode=feast", "&assignment=12&opponent=medium");
    sign_in(7, 100);
    app_do(app, ACTION_PAUSE);
    driver_wait(2000);
    uint32_t steps = play->runner.game.steps;
    sign_in(8, 200);
    assert_false(app_source(app)->assignment || app_can(app, ACTION_CONTINUE));

    driver_reload("opponent=easy");
    sign_in(7, 101);
    assert_true(app_is_for_points(app) && app_source(app)->assignment == 12);
    assert_int_equal(play->runner.game.steps, steps);
    app_do(app, ACTION_RESTART);
    assert_true(play->runner.replay.setup.seed == 101 && runner_people(&play->runner) == 1);
    assert_int_equal(play->runner.seats[1].difficulty, OURO_DIFFICULTY_MEDIUM);
}

static void an_assigned_challenge_counts_under_its_own_rules_but_not_with_help(void **state) {
    (void)state;
    assign("mode=challenge&move_every=9", "&assignment=12&coach=on");
    sign_in(7, 100);
    assert_true(app_is_for_points(app));
    app_do(app, ACTION_AUTOPILOT);
    driver_finish();
    assert_false(app_is_for_points(app));
}

static void an_assigned_puzzle_survives_undo_but_not_a_hint(void **state) {
    (void)state;
    assign("level=nook", "&assignment=12");
    sign_in(7, 100);
    driver_press(0, "D");
    driver_wait(0);
    app_do(app, ACTION_UNDO);
    driver_wait(0);
    sign_in(7, 101);
    assert_true(app_is_for_points(app) && runner_genre(&play->runner)->waits);
    app_hint(app, hint_for(&play->runner.game));
    assert_false(app_is_for_points(app));
}

static void a_try_that_undo_forked_in_two_windows_counts_once(void **state) {
    (void)state;
    static char other_window[2048];
    assign("level=nook", "&assignment=12");
    sign_in(7, 100);
    for (int window = 0; window < 2; window++) {
        while (play->runner.game.steps < 3) {
            app_press(app, 0, hint_for(&play->runner.game));
            driver_wait(0);
        }
        if (window == 0) {
            snprintf(other_window, sizeof other_window, "%s", driver_link(LINK_RESUME).start);
        }
        app_do(app, ACTION_UNDO);
        assert_true(app_is_for_points(app));
        while (play->runner.state != PLAY_OVER) {
            app_press(app, 0, hint_for(&play->runner.game));
            driver_wait(0);
        }
        assert_int_equal(app_is_for_points(app), window == 0);
        assert_int_equal(stars_earned(&profile.stars, span_of("nook")), 3);
        driver_follow(other_window);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_is_practice_until_a_seed_comes_and_each_try_takes_a_new_one),
        cmocka_unit_test(a_setup_without_a_number_uses_no_seed),
        cmocka_unit_test(a_try_waits_for_its_own_account_with_its_opponent),
        cmocka_unit_test(an_assigned_challenge_counts_under_its_own_rules_but_not_with_help),
        cmocka_unit_test(an_assigned_puzzle_survives_undo_but_not_a_hint),
        cmocka_unit_test(a_try_that_undo_forked_in_two_windows_counts_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
