// Which runs are kept, and which of them are bests.
#include "play/records/daily.h"
#include "play/records/listing.h"
#include "play/records/statistics.h"
#include "support/driver.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

static void assert_key(const char *query, const char *key) {
    driver_open(query);
    assert_string_equal(app_key(app), key);
}

static void walls_and_wrap_share_a_best_on_the_default_board_only(void **state) {
    (void)state;
    assert_key("", "mode=classic");
    assert_key("wrap=on&interval=300", "mode=classic");
    assert_key("wrap=on&size=10x12", "mode=classic&size=10x12&wrap=on");
    assert_key("foods=3&pace=steady&interval=300", "mode=classic&pace=steady&interval=300&foods=3");
    assert_key("maze=gates", "mode=classic&maze=gates&wrap=on");
    assert_key("maze=coil&size=8x8", "mode=classic&maze=coil&wrap=off");
    assert_key("mode=challenge&move_every=9", "mode=challenge&move_every=9");
    assert_key("mode=reverse&erratic", "mode=reverse&size=20x20&erratic=on");
    app_fit_screen(app, 24);
    assert_string_equal(app_key(app), "mode=reverse&size=24x24&erratic=on");
}

static unsigned play_to(uint32_t score) {
    app_do(app, ACTION_RESTART);
    driver_score(score);
    return driver_finish();
}

static void only_a_higher_score_is_a_new_best(void **state) {
    (void)state;
    driver_open("seed=1");
    assert_true(play_to(3) & APP_EVENT_NEW_BEST);
    assert_int_equal(play_to(3) & (APP_EVENT_NEW_BEST | APP_EVENT_SAVE), APP_EVENT_SAVE);
    assert_false(play_to(1) & APP_EVENT_NEW_BEST);
    assert_true(play_to(6) & APP_EVENT_NEW_BEST);
    assert_int_equal(profile_best(&profile, "mode=classic")->score, play->runner.game.score);
    assert_int_equal(profile.run_count, 4);
}

static void a_full_board_is_a_win_and_is_saved(void **state) {
    (void)state;
    driver_open("seed=1&size=4x4");
    driver_score(13);
    assert_int_equal(play->runner.state, PLAY_OVER);
    assert_int_equal(profile_best(&profile, app_key(app))->status, OURO_WON);
}

static void a_run_that_is_left_still_counts(void **state) {
    (void)state;
    driver_open("seed=1");
    driver_score(4);
    app_choose(app, span_of("mode"), span_of("reverse"));
    assert_int_equal(profile_best(&profile, "mode=classic")->score, 4);
}

static void a_run_that_goes_on_after_a_pause_is_kept_once(void **state) {
    (void)state;
    driver_open("seed=1");
    driver_score(2);
    app_pause(app);
    driver_wait(0);
    driver_score(4);
    assert_true(driver_finish() & APP_EVENT_NEW_BEST);
    assert_int_equal(profile.run_count, 1);
    assert_int_equal(profile.runs[0].status, OURO_DEAD);
}

static void assisted_runs_set_no_record(void **state) {
    (void)state;
    driver_open("seed=1&size=6x6");
    app_do(app, ACTION_AUTOPILOT);
    driver_finish();
    assert_int_equal(play->runner.game.status, OURO_WON);

    app_do(app, ACTION_RESTART);
    driver_score(1);
    app_do(app, ACTION_PAUSE);
    app_choose(app, span_of("coach"), span_of("on"));
    driver_score(3);
    app_choose(app, span_of("coach"), span_of("off"));
    driver_score(4);
    assert_false(driver_finish() & APP_EVENT_NEW_BEST);
    assert_true(profile.runs[0].assisted && profile.runs[2].assisted);
    assert_int_equal(profile_best(&profile, app_key(app))->score, 1);
    assert_int_equal(run_outcome(&profile.runs[1]), OUTCOME_PLAYED_ON);
}

static void help_counts_from_the_first_step_played_with_it(void **state) {
    (void)state;
    driver_open("seed=1");
    driver_score(2);
    app_do(app, ACTION_PAUSE);
    app_choose(app, span_of("coach"), span_of("on"));
    driver_wait(100);
    app_choose(app, span_of("coach"), span_of("off"));
    driver_score(3);
    assert_false(play->runner.replay.assisted);

    app_do(app, ACTION_AUTOPILOT); // in mid-move, with no pause to record the run
    driver_wait(20000);
    app_do(app, ACTION_RESTART);
    assert_int_equal(profile_best(&profile, app_key(app))->score, 3);
}

static void a_daily_game_starts_unassisted_and_the_coach_comes_back_after_it(void **state) {
    (void)state;
    driver_open("");
    app_choose(app, span_of("coach"), span_of("on"));
    app_do(app, ACTION_DAILY);
    driver_score(1);
    assert_false(play->runner.replay.assisted || app_options(app).coach);
    app_do(app, ACTION_NEW_GAME);
    assert_true(play->coached);
    app_do(app, ACTION_CONTINUE);
    assert_false(play->coached);
}

static void a_won_duel_is_a_win_against_somebody(void **state) {
    (void)state;
    driver_open("mode=blockade&rounds=1");
    driver_press(1, "D");
    driver_press(0, "U");
    driver_wait(PACE_COUNTDOWN_MS);
    driver_press(1, "RU");
    driver_press(0, "L");
    driver_finish();
    driver_reload("");
    assert_string_equal(profile.runs[0].key, "mode=blockade&rounds=1&opponent=human");

    const char *saved = "ouro-save 1\nrun 1 mode=feast&opponent=hard 3 900 won none own\n"
                        "run 2 mode=feast 1 900 playing rival own\nend";
    save_merge(&profile, span_of(saved), NULL);
    int counts[STATISTICS_OUTCOMES];
    statistics_count_outcomes(&profile, ouro_mode_info(OURO_MODE_FEAST), counts);
    assert_int_equal(counts[OUTCOME_WON], 1);
    assert_int_equal(counts[OURO_ENDING_NONE], 1);
    assert_int_equal(counts[OURO_ENDING_RIVAL], 0);

    Run run = {.key = "mode=classic&level=meadow", .status = OURO_WON};
    assert_true(statistics_include(&run));
    strcpy(run.key, "mode=classic&level=nook&puzzle=on");
    assert_false(statistics_include(&run));
}

static bool add(const char *key, uint64_t at, uint32_t score, OuroStatus status, Span replay) {
    Run run = {.started_at = at, .score = score, .elapsed_ms = score, .status = status};
    snprintf(run.key, sizeof run.key, "%s", key);
    profile_add_run(&profile, &run, replay);
    profile_prune(&profile);
    return profile_furthest(&profile, &run)->best;
}

static void a_goal_keeps_its_quickest_win_and_a_duel_keeps_no_best(void **state) {
    (void)state;
    driver_open("");
    assert_false(add("mode=challenge", 1, 100, OURO_DEAD, span_of("")));
    assert_true(add("mode=challenge", 2, 9000, OURO_WON, span_of("")));
    assert_false(add("mode=challenge", 3, 9500, OURO_WON, span_of("")));
    assert_true(add("mode=challenge", 4, 8000, OURO_WON, span_of("")));
    assert_false(add("mode=classic&goal=25", 6, 24, OURO_DEAD, span_of("")));
    assert_true(add("mode=classic&goal=25", 7, 9000, OURO_WON, span_of("")));
    assert_true(add("mode=classic&goal=25", 8, 8000, OURO_WON, span_of("")));
    assert_false(add("mode=feast", 5, 3, OURO_WON, span_of("")));
}

static void an_old_best_keeps_its_replay_beside_the_last_twenty(void **state) {
    (void)state;
    driver_open("");
    add("mode=classic", 0, 99, OURO_DEAD, span_of("best"));
    char replay[16];
    for (int at = 1; at <= PROFILE_HISTORY + 100; at++) {
        snprintf(replay, sizeof replay, "%d", at);
        add("mode=classic", (uint64_t)at, 1, OURO_DEAD, span_of(replay));
    }
    assert_int_equal(profile.run_count, 1 + PROFILE_HISTORY);
    for (int index = 0; index < profile.run_count; index++) {
        const Run *run = &profile.runs[index];
        snprintf(replay, sizeof replay, "%d", (int)run->started_at);
        const char *kept = run->started_at > PROFILE_HISTORY + 80 ? replay : "";
        assert_true(span_is(profile_replay(&profile, run), index == 0 ? "best" : kept));
    }
}

static void long_replays_make_way_but_never_push_out_a_best(void **state) {
    (void)state;
    static char huge[300 * 1024];
    memset(huge, 'A', sizeof huge);
    driver_open("");
    add("mode=classic", 0, 99, OURO_DEAD, (Span){huge, sizeof huge});
    for (uint64_t at = 1; at < 6; at++) {
        add("mode=classic", at, 1, OURO_DEAD, (Span){huge, sizeof huge});
    }
    assert_int_equal(profile.run_count, 6);
    assert_int_equal(profile.runs[0].replay_length, sizeof huge);
    assert_int_equal(profile.runs[5].replay_length, sizeof huge);
}

static void when_replays_fill_their_room_the_all_time_best_goes_last(void **state) {
    (void)state;
    static char huge[300 * 1024];
    memset(huge, 'A', sizeof huge);
    driver_open("");
    add("mode=classic", 0, 99, OURO_DEAD, (Span){huge, sizeof huge});
    add("mode=classic&daily=2026-01-01", 1, 1, OURO_DEAD, (Span){huge, sizeof huge - 1});
    add("mode=classic&foods=3", 2, 1, OURO_DEAD, (Span){huge, sizeof huge - 2});
    add("mode=classic&foods=5", 3, 1, OURO_DEAD, (Span){huge, sizeof huge - 3});
    const uint32_t kept[] = {sizeof huge, 0, sizeof huge - 2, 0};
    for (int index = 0; index < 4; index++) {
        assert_int_equal(profile.runs[index].replay_length, kept[index]);
    }
    assert_int_equal(profile.dropped_replays, 2);
}

static void a_full_profile_drops_old_daily_games_first_and_can_still_be_saved(void **state) {
    (void)state;
    driver_open("");
    add("mode=classic", 0, 99, OURO_DEAD, span_of("best"));
    char key[OPTIONS_KEY_SIZE];
    for (uint32_t day = 1; day < PROFILE_MAX_RUNS + 10; day++) {
        Run run = {.started_at = day, .score = 1, .status = OURO_DEAD};
        Text text = text_in(run.key, sizeof run.key);
        daily_key(day, &text);
        memcpy(key, run.key, sizeof key);
        profile_add_run(&profile, &run, span_of("replay"));
    }
    assert_int_equal(profile_best(&profile, "mode=classic")->score, 99);
    assert_non_null(profile_best(&profile, key));
    assert_true(driver_saved().length > 0);
}

static int streak(void) {
    return statistics_streak(&profile, app_today(app));
}

static void play_daily(void) {
    app_do(app, ACTION_DAILY);
    driver_score(daily_mark(app_today(app), MEDAL_BRONZE));
    app_pause(app);
    driver_wait(0);
}

static void a_streak_counts_days_in_a_row_and_stands_until_today_is_over(void **state) {
    (void)state;
    driver_open("");
    for (int day = 1; day <= 3; day++) {
        driver_unix_ms += DAILY_DAY_MS;
        assert_int_equal(streak(), day - 1);
        play_daily();
        play_daily();
        assert_int_equal(streak(), day);
    }
    driver_unix_ms += 2U * DAILY_DAY_MS;
    assert_int_equal(streak(), 0);
    play_daily();
    assert_int_equal(streak(), 1);
}

static void a_long_history_does_not_cut_a_streak(void **state) {
    (void)state;
    driver_open("");
    for (int day = 0; day < 3; day++) {
        driver_unix_ms += DAILY_DAY_MS;
        play_daily();
        char key[OPTIONS_KEY_SIZE];
        memcpy(key, app_key(app), sizeof key);
        add(key, driver_unix_ms + DAILY_DAY_MS, 99, OURO_DEAD, span_of("")); // a best, but too late
    }
    for (int count = 0; count < PROFILE_HISTORY + 5; count++) {
        add("mode=classic", driver_unix_ms++, 0, OURO_DEAD, span_of(""));
    }
    assert_int_equal(streak(), 3);
}

static void a_waiting_daily_game_turns_at_midnight_and_a_friends_does_not(void **state) {
    (void)state;
    driver_open("daily");
    uint32_t day = app_identity(app)->day;
    driver_unix_ms += DAILY_DAY_MS;
    driver_press(0, "U"); // meant for yesterday's board
    assert_int_equal(play->runner.state, PLAY_READY);
    assert_int_equal(app_identity(app)->day, day + 1);

    driver_score(1);
    driver_unix_ms += DAILY_DAY_MS;
    driver_finish();
    assert_int_equal(app_identity(app)->day, day + 1);
    Span link = driver_link(LINK_SEED);
    app_do(app, ACTION_RESTART);
    assert_int_equal(app_identity(app)->day, day + 2);

    driver_open(link.start);
    driver_wait(10);
    assert_int_equal(app_identity(app)->day, day + 1);
}

static void the_games_played_last_are_kept_though_the_clock_is_a_year_out(void **state) {
    (void)state;
    const uint64_t year_ms = UINT64_C(365) * DAILY_DAY_MS;
    driver_open("seed=1");
    for (uint64_t at = 0; at < PROFILE_HISTORY; at++) {
        add("mode=classic", driver_unix_ms + year_ms + at, 99, OURO_DEAD, span_of("AAAA"));
    }
    uint64_t first = driver_unix_ms;
    for (int game = 0; game < 3; game++) {
        play_to(1);
        driver_reload("seed=1");
    }
    uint16_t places[PROFILE_MAX_RUNS];
    run_list(&profile, (RunQuery){-1, RUN_FILTER_ALL, RUN_ORDER_NEWEST}, places);
    for (int game = 0; game < 3; game++) {
        const Run *run = &profile.runs[places[game]];
        assert_in_range(run->started_at, first, driver_unix_ms);
        assert_true(run->replay_length > 0);
    }
    assert_int_equal(profile.run_count, 1 + PROFILE_HISTORY);
}

static void ten_years_of_all_daily_games_keep_every_best_and_the_streak(void **state) {
    (void)state;
    enum {
        DAYS = 3653
    };
    static char replay[400]; // twice a good game's
    memset(replay, 'A', sizeof replay);
    driver_open("");
    uint32_t today = app_today(app);
    for (uint32_t day = today - DAYS + 1; day <= today; day++) {
        // The game, the mix and the puzzle, and now and then a worse second try of the first.
        for (uint32_t game = 0; game < (day % 3 ? 3 : 4); game++) {
            Run run = {.started_at = (uint64_t)day * DAILY_DAY_MS + game,
                       .score = 30 - game,
                       .elapsed_ms = 60000,
                       .status = game == 2 ? OURO_WON : OURO_DEAD,
                       .timing = TIMING_ON_ITS_DAY};
            Text key = text_in(run.key, sizeof run.key);
            if (game == 2) {
                run.puzzle_medal = MEDAL_GOLD;
                text_add(&key, "mode=classic&twists=portals,flip&puzzle=on&level=");
                daily_add_level_id(&key, day);
            } else {
                daily_key(game == 1 ? day + DAILY_MIX : day, &key);
            }
            profile_add_run(&profile, &run, (Span){replay, today - day < 900 ? sizeof replay : 0});
        }
    }
    driver_reload("");
    int bests = 0;
    for (int index = 0; index < profile.run_count; index++) {
        bests += profile.runs[index].best;
    }
    assert_int_equal(bests, 3 * DAYS);
    assert_int_equal(streak(), DAYS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(walls_and_wrap_share_a_best_on_the_default_board_only),
        cmocka_unit_test(only_a_higher_score_is_a_new_best),
        cmocka_unit_test(a_full_board_is_a_win_and_is_saved),
        cmocka_unit_test(a_run_that_is_left_still_counts),
        cmocka_unit_test(a_run_that_goes_on_after_a_pause_is_kept_once),
        cmocka_unit_test(assisted_runs_set_no_record),
        cmocka_unit_test(help_counts_from_the_first_step_played_with_it),
        cmocka_unit_test(a_daily_game_starts_unassisted_and_the_coach_comes_back_after_it),
        cmocka_unit_test(a_won_duel_is_a_win_against_somebody),
        cmocka_unit_test(when_replays_fill_their_room_the_all_time_best_goes_last),
        cmocka_unit_test(a_long_history_does_not_cut_a_streak),
        cmocka_unit_test(a_waiting_daily_game_turns_at_midnight_and_a_friends_does_not),
        cmocka_unit_test(a_goal_keeps_its_quickest_win_and_a_duel_keeps_no_best),
        cmocka_unit_test(an_old_best_keeps_its_replay_beside_the_last_twenty),
        cmocka_unit_test(long_replays_make_way_but_never_push_out_a_best),
        cmocka_unit_test(a_full_profile_drops_old_daily_games_first_and_can_still_be_saved),
        cmocka_unit_test(a_streak_counts_days_in_a_row_and_stands_until_today_is_over),
        cmocka_unit_test(the_games_played_last_are_kept_though_the_clock_is_a_year_out),
        cmocka_unit_test(ten_years_of_all_daily_games_keep_every_best_and_the_streak),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
