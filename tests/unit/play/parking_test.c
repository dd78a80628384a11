// A game under way outlasts everything but a restart and the start of another game.
#include "support/driver.h"
#include "support/games.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

static const uint64_t seed = UINT64_MAX;
static OuroGame left;

static void play_and_note(uint32_t score) {
    driver_score(score);
    ouro_game_copy(&left, &play->runner.game);
}

static void assert_continues(void) {
    app_do(app, ACTION_CONTINUE);
    assert_int_equal(play->runner.state, PLAY_PAUSED);
    assert_false(play->runner.watching);
    assert_same_game(&play->runner.game, &left);
}

static void assert_note(const char *key) {
    assert_string_equal(driver_hud()->note.key, key);
}

static void options_modes_links_records_and_reloads_park_it(void **state) {
    (void)state;
    Span bad_name;
    driver_open("seed=1&beat=9");
    play_and_note(2);
    app_choose(app, span_of("foods"), span_of("3"));
    app_choose(app, span_of("mode"), span_of("reverse"));
    assert_continues();
    app_open_link(app, span_of("#daily"), &bad_name);
    assert_continues();
    app_open_run(app, &profile.runs[0], false);
    assert_continues();
    driver_reload("");
    assert_continues();
    assert_int_equal(app_source(app)->to_beat.score, 9);
    assert_int_equal(profile.run_count, 1);
}

static void only_another_games_first_step_ends_it_and_says_so(void **state) {
    (void)state;
    driver_open("seed=1");
    play_and_note(2);
    app_do(app, ACTION_NEW_GAME);
    assert_note("state.ends_parked");
    app_do(app, ACTION_AUTOPILOT);
    driver_wait(500);
    app_do(app, ACTION_RESTART);
    assert_true(app_can(app, ACTION_CONTINUE));

    driver_press(0, "U");
    driver_finish();
    driver_reload("");
    assert_false(app_can(app, ACTION_CONTINUE));
    assert_note("");
    assert_int_equal(profile_best(&profile, "mode=classic")->score, 2);
}

static void the_viewer_goes_back_to_a_result_or_a_pause(void **state) {
    (void)state;
    driver_open("seed=1");
    driver_score(2);
    driver_finish();
    app_do(app, ACTION_WATCH);
    driver_wait(500);
    assert_true(app_can(app, ACTION_WAY_OUT));
    app_do(app, ACTION_BACK);
    assert_true(play->runner.state == PLAY_OVER && !play->runner.watching && app_is_new_best(app));

    app_do(app, ACTION_RESTART);
    play_and_note(1);
    app_open_run(app, &profile.runs[0], false);
    assert_true(app_can(app, ACTION_WAY_OUT));
    app_do(app, ACTION_RESTART); // which gives nothing up from here
    assert_int_equal(play->runner.state, PLAY_PAUSED);
    assert_same_game(&play->runner.game, &left);
}

static void a_race_comes_back_with_its_ghost_and_a_duel_with_its_opponent(void **state) {
    (void)state;
    driver_open("seed=1");
    driver_score(3);
    driver_finish();
    app_do(app, ACTION_RACE);
    play_and_note(2);
    driver_reload("");
    assert_continues();
    assert_same_game(&play->ghost.game, &left);

    driver_open("mode=feast&opponent=easy");
    driver_press(0, "U");
    driver_wait(2000);
    driver_reload("opponent=hard");
    app_do(app, ACTION_CONTINUE);
    assert_int_equal(play->runner.seats[1].difficulty, OURO_DIFFICULTY_EASY);
}

static void a_tabs_own_game_comes_back_whatever_another_tab_has_chosen(void **state) {
    (void)state;
    static char link[1024];
    driver_open("mode=melee&people=2&opponent=hard");
    driver_press(0, "U");
    driver_wait(2000);
    ouro_game_copy(&left, &play->runner.game);
    snprintf(link, sizeof link, "%s", driver_link(LINK_RESUME).start);

    driver_reload("mode=classic&opponent=easy");
    driver_follow(link);
    assert_same_game(&play->runner.game, &left);
    assert_int_equal(play->runner.seats[1].source, SEAT_PERSON);
    assert_int_equal(play->runner.seats[2].difficulty, OURO_DIFFICULTY_HARD);
    assert_int_equal(app_options(app).opponent, OURO_DIFFICULTY_EASY);
}

static void a_run_finished_in_another_window_stays_finished(void **state) {
    (void)state;
    static char link[1024];
    static char paused[1024];
    static char finished[1024];
    driver_open("seed=1");
    driver_score(2);
    snprintf(link, sizeof link, "%s", driver_link(LINK_RESUME).start);
    driver_reload(link);
    snprintf(paused, sizeof paused, "%s", driver_saved().start);
    driver_press(0, "U");
    driver_finish();
    snprintf(finished, sizeof finished, "%s", driver_saved().start);

    driver_reload(link);
    save_merge(&profile, span_of(paused), NULL);
    assert_true(play->runner.state == PLAY_READY && !app_can(app, ACTION_CONTINUE));
    assert_string_equal(driver_saved().start, finished);

    driver_open(link);
    save_merge(&profile, span_of(finished), NULL);
    driver_press(0, "D");
    assert_int_equal(play->runner.state, PLAY_READY);
    assert_note("state.finished_elsewhere");

    // A window that played on without hearing of it adds its own result, and replaces nothing.
    driver_open(link);
    driver_score(9);
    driver_finish();
    save_merge(&profile, span_of(finished), NULL);
    assert_int_equal(profile.run_count, 2);
}

static void sign_in(uint64_t account) {
    app_set_account(app, account);
    app_offer_seed(app, account ? &seed : NULL);
}

static void a_game_for_points_waits_for_its_own_account(void **state) {
    (void)state;
    static char link[1024];
    driver_open("mode=challenge");
    sign_in(7);
    play_and_note(1);
    snprintf(link, sizeof link, "%s", driver_link(LINK_RESUME).start);
    sign_in(0);
    assert_true(play->runner.state == PLAY_READY && !app_can(app, ACTION_CONTINUE));

    driver_reload(link);
    app_set_account(app, 8);
    assert_true(play->runner.state == PLAY_READY && !app_can(app, ACTION_CONTINUE));
    driver_press(0, "U");
    driver_finish();
    assert_int_equal(app_open_run(app, &profile.runs[0], true), OURO_OK);
    assert_false(app_is_for_points(app));

    driver_reload("");
    app_set_account(app, 7);
    assert_same_game(&play->runner.game, &left);
    assert_true(app_is_for_points(app));
}

static void a_new_game_after_a_race_is_for_points(void **state) {
    (void)state;
    driver_open("mode=challenge");
    driver_press(0, "U");
    driver_finish();
    app_do(app, ACTION_RACE);
    sign_in(7);
    assert_false(app_is_for_points(app));
    app_do(app, ACTION_NEW_GAME);
    assert_true(app_is_for_points(app) && play->runner.replay.setup.seed == seed);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(options_modes_links_records_and_reloads_park_it),
        cmocka_unit_test(only_another_games_first_step_ends_it_and_says_so),
        cmocka_unit_test(the_viewer_goes_back_to_a_result_or_a_pause),
        cmocka_unit_test(a_race_comes_back_with_its_ghost_and_a_duel_with_its_opponent),
        cmocka_unit_test(a_tabs_own_game_comes_back_whatever_another_tab_has_chosen),
        cmocka_unit_test(a_run_finished_in_another_window_stays_finished),
        cmocka_unit_test(a_game_for_points_waits_for_its_own_account),
        cmocka_unit_test(a_new_game_after_a_race_is_for_points),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
