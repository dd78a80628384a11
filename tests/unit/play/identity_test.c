// The game on the board is the one that is named, however it came there.
#include "levels/pack.h"
#include "support/driver.h"
#include "support/hints.h"
#include "support/test.h"
#include "term/ui/labels.h"

#include <stdio.h>
#include <string.h>

static const char hall[] = "name: Hall\ngoal: 2\n........\n.>>@....\n........\n......#.\n";
static const char corridor[] = "name: Corridor\nkind: puzzle\n......\n>>@.*.\n......\n......\n";

static void act(Action action) {
    assert_true(app_can(app, action));
    app_do(app, action);
    driver_wait(0);
}

static void assert_named(const char *expected) {
    GameName name;
    name_of_board(&name, app);
    assert_string_equal(label_name(&name).text, expected);
    assert_string_equal(say_message(&driver_hud()->title).text, say_message(&name.title).text);
}

static void assert_last_run_named(const char *expected) {
    assert_string_equal(label_run(&profile, &profile.runs[profile.run_count - 1]).text, expected);
}

static void crash(void) {
    driver_score(1);
    driver_finish();
    assert_int_equal(play->runner.game.status, OURO_DEAD);
}

static void solve(void) {
    while (play->runner.state != PLAY_OVER) {
        app_press(app, 0, hint_for(&play->runner.game));
        driver_wait(0);
    }
}

static void play_on(void) {
    act(ACTION_REVIEW);
    act(ACTION_PLAY_ON);
    act(ACTION_PAUSE);
    driver_finish();
}

static void assert_a_win_earns_meadows_stars(void) {
    assert_named("Meadow");
    driver_score(play->runner.game.rules.goal);
    assert_last_run_named("Meadow");
    assert_in_range(driver_hud()->stars, 1, 3);
    assert_int_equal(stars_earned(&profile.stars, span_of("meadow")), driver_hud()->stars);
}

static void a_level_stays_that_level_through_playing_on(void **state) {
    (void)state;
    driver_open("level=meadow");
    crash();
    act(ACTION_WATCH);
    assert_named("Meadow");
    act(ACTION_PLAY_ON);
    act(ACTION_PAUSE);
    driver_score(1);
    driver_reload("");
    act(ACTION_CONTINUE);
    assert_named("Meadow");
    act(ACTION_RESTART);
    assert_a_win_earns_meadows_stars();
    assert_true(app_can(app, ACTION_NEXT));
}

static void a_race_of_a_levels_record_or_link_earns_its_stars(void **state) {
    (void)state;
    char link[1024];
    driver_open("level=meadow");
    crash();
    snprintf(link, sizeof link, "%s", driver_link(LINK_GHOST).start);
    driver_reload("");
    assert_int_equal(app_open_run(app, &profile.runs[0], true), OURO_OK);
    assert_true(play->has_ghost);
    assert_a_win_earns_meadows_stars();
    driver_open(link);
    assert_a_win_earns_meadows_stars();
}

static void a_copy_of_a_shipped_level_keeps_its_own_name_and_earns_the_stars(void **state) {
    (void)state;
    Level level;
    char buffer[LEVEL_TEXT_SIZE];
    Text text = text_in(buffer, sizeof buffer);
    pack_read(shipped_pack(), span_of("nook"), &level);
    strcpy(level.name, "Mine");
    level_write(&level, &text);
    driver_open("");
    assert_int_equal(app_open_level_text(app, text_span(&text), false, NULL), OURO_OK);
    solve();
    assert_last_run_named("Mine");
    assert_int_equal(stars_earned(&profile.stars, span_of("nook")), 3);
}

static void an_own_level_keeps_its_name_in_records_and_links(void **state) {
    (void)state;
    char link[1024];
    driver_open("");
    app_open_level_text(app, span_of(hall), false, NULL);
    crash();
    snprintf(link, sizeof link, "%s", driver_link(LINK_GHOST).start);
    driver_reload("");
    assert_last_run_named("Hall");
    app_open_run(app, &profile.runs[0], true);
    assert_named("Hall");

    Run old = profile.runs[0]; // as release 0.2 left it, or once its replay has gone
    old.replay_length = 0;
    assert_string_equal(label_run(&profile, &old).text, "A player’s level");
    app_keep_level(app, 0, span_of(hall));
    assert_string_equal(label_run(&profile, &old).text, "Hall");

    driver_open(link);
    assert_named("Hall");
    assert_string_equal(app_key(app), old.key);
}

static void after_playing_on_there_is_a_way_back_and_a_new_game(void **state) {
    (void)state;
    driver_open("size=10x10");
    crash();
    uint64_t seed = play->runner.replay.setup.seed;
    play_on();
    play_on();
    assert_true(app_is_practice(app));
    act(ACTION_BACK);
    assert_true(app_is_new_best(app) && !app_is_practice(app) && !app_can(app, ACTION_BACK));

    play_on();
    act(ACTION_RESTART);
    assert_true(play->runner.replay.setup.seed != seed && !app_is_practice(app));
    assert_false(app_can(app, ACTION_NEW_GAME) || app_can(app, ACTION_BACK));

    driver_reload(""); // where 20x20 is chosen
    app_open_run(app, &profile.runs[0], false);
    act(ACTION_PLAY_ON);
    act(ACTION_RESTART);
    assert_named("Classic · 10×10");
    assert_true(play->runner.replay.setup.seed != seed && app_can(app, ACTION_NEW_GAME));
}

static void assert_play_starts(const char *expected) {
    GameName name;
    name_of_chosen(&name, app);
    assert_string_equal(label_name(&name).text, expected);
    app_play_chosen(app);
    assert_named(expected);
}

static void play_starts_what_the_menu_names(void **state) {
    (void)state;
    driver_open("");
    driver_choose("size", "10x10");
    driver_score(1);
    app_pause(app);
    assert_play_starts("Classic · 10×10");
    assert_int_equal(play->runner.game.score, 1); // the paused game is that game

    app_toggle_twist(app, span_of("peaceful"));
    act(ACTION_CONTINUE);
    assert_play_starts("Peaceful · 10×10 · Goal 25");
    act(ACTION_MIX);
    assert_play_starts("Peaceful · 10×10 · Goal 25");
    driver_follow("level=meadow");
    assert_play_starts("Peaceful · 10×10 · Goal 25");
    driver_follow("foods=3&seed=7");
    assert_play_starts("Classic · Food ×3");
    assert_int_equal(play->runner.replay.setup.seed, 7);
}

static void twists_are_named_in_play_records_and_replays(void **state) {
    (void)state;
    driver_open("twists=portals,gaps&seed=1");
    driver_press(0, "U");
    driver_finish();
    assert_named("Gaps + Portals");
    assert_last_run_named("Gaps + Portals");
    driver_open(driver_link(LINK_REPLAY).start);
    assert_named("Gaps + Portals");
    driver_open("twists=gaps,portals,keys,dark&wrap");
    assert_named("4 twists · Gaps · Portals · Keys · Dark · Wrap");
}

static void every_option_has_words_in_a_name(void **state) {
    (void)state;
    for (OuroModeId mode = 0; mode < OURO_MODE_COUNT; mode++) {
        driver_open("");
        driver_choose("mode", ouro_mode_info(mode)->name);
        Options options = app_options(app);
        OptionRow rows[OPTION_MAX_ROWS];
        for (int row = options_menu(&options, rows) - 1; row >= 0; row--) {
            for (Span rest = span_of(rows[row].choices); rest.length > 0;) {
                app_choose(app, span_of(rows[row].name), span_split(&rest, ' '));
                GameName name;
                name_of_chosen(&name, app);
                assert_null(strpbrk(label_name(&name).text, ".{")); // as a bare key would have
            }
        }
    }
}

static void peaceful_brings_a_goal_that_classic_takes_away(void **state) {
    (void)state;
    driver_open("");
    app_toggle_twist(app, span_of("peaceful"));
    driver_reload("");
    assert_named("Peaceful · Goal 25");
    assert_int_equal(app_setup_of(app, OURO_MODE_CLASSIC, false).rules.goal, 0);
    app_choose_classic(app);
    assert_named("Classic");

    app_toggle_twist(app, span_of("peaceful"));
    driver_choose("goal", "50");
    driver_choose("twists", "none");
    assert_named("Classic · Goal 50");
}

static void a_goal_beyond_the_board_is_shown_as_the_full_board(void **state) {
    (void)state;
    driver_open("size=4x4&goal=100&seed=1");
    assert_string_equal(driver_hud()->detail.key, "goal.fill");
    driver_score(1);
    assert_string_equal(say_message(&driver_hud()->stats[0].value).text, "1/13");
    driver_reload("");
    assert_string_equal(label_result(&profile.runs[0]).text, "1/13");
    act(ACTION_CONTINUE);
    driver_score(13);
    assert_string_equal(say_message(&driver_hud()->stats[0].value).text, "13/13");
}

static void the_players_choice_outlasts_fit_and_a_continued_game(void **state) {
    (void)state;
    driver_open("");
    driver_choose("size", "10x10");
    app_toggle_fit(app);
    driver_reload("");
    app_toggle_fit(app);
    assert_named("Classic · 10×10");

    driver_score(1);
    driver_choose("mode", "reverse");
    driver_reload("");
    assert_int_equal(play->runner.game.rules.mode, OURO_MODE_REVERSE);
    act(ACTION_CONTINUE);
    act(ACTION_RESTART);
    driver_reload("");
    assert_named("Classic · 10×10");
}

static const char *shared_link(void) {
    return driver_link(app_link_to_share(app)).start;
}

static void a_shared_puzzle_is_one_to_solve(void **state) {
    (void)state;
    driver_open("level=nook");
    solve();
    assert_string_equal(say_message(&driver_hud()->share).text, "11 moves");
    act(ACTION_WATCH);
    assert_string_equal(shared_link(), "level=nook");

    app_open_level_text(app, span_of(corridor), false, NULL);
    solve();
    char file[256];
    Span bytes = app_write_file(app);
    memcpy(file, bytes.start, bytes.length);
    driver_open(shared_link());
    assert_named("Corridor");
    assert_int_equal(play->runner.state, PLAY_READY);

    app_open_file(app, (Span){file, bytes.length}); // which has no level, but only its board
    driver_open(shared_link());
    assert_true(play->runner.replay.setup.maze.puzzle && play->runner.replay.steps == 0);
}

static void a_shared_daily_game_tells_the_days_best(void **state) {
    (void)state;
    char expected[64];
    driver_open("daily=2026-01-29");
    driver_score(3);
    driver_finish();
    unsigned best = play->runner.game.score;
    act(ACTION_RESTART);
    crash();
    assert_true(play->runner.game.score < best);
    assert_named("Daily game · 2026-01-29");
    snprintf(expected, sizeof expected, "%u points", best);
    assert_string_equal(say_message(&driver_hud()->share).text, expected);
    snprintf(expected, sizeof expected, "daily=2026-01-29&beat=%u", best);
    assert_string_equal(shared_link(), expected);
}

static void a_time_has_one_form_and_a_tie_is_no_lead(void **state) {
    (void)state;
    driver_open("goal=25&seed=1");
    driver_score(25);
    Phrase time = say_message(&driver_hud()->stats[1].value);
    assert_non_null(strchr(time.text, ':'));
    assert_non_null(strstr(say_message(&driver_hud()->note).text, time.text));
    assert_string_equal(label_result(&profile.runs[0]).text, time.text);
    act(ACTION_RACE);
    assert_non_null(strstr(say_message(driver_badge("badge.time_to_beat")).text, time.text));
    driver_score(10);
    assert_string_equal(say_message(driver_badge("badge.tied")).text, "Tied at 10");
    assert_string_equal(say_message(&driver_hud()->splits[0].lead).text, "Tied");
}

int main(void) {
    catalogue_open(language_english());
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_stays_that_level_through_playing_on),
        cmocka_unit_test(a_race_of_a_levels_record_or_link_earns_its_stars),
        cmocka_unit_test(a_copy_of_a_shipped_level_keeps_its_own_name_and_earns_the_stars),
        cmocka_unit_test(an_own_level_keeps_its_name_in_records_and_links),
        cmocka_unit_test(after_playing_on_there_is_a_way_back_and_a_new_game),
        cmocka_unit_test(play_starts_what_the_menu_names),
        cmocka_unit_test(twists_are_named_in_play_records_and_replays),
        cmocka_unit_test(every_option_has_words_in_a_name),
        cmocka_unit_test(peaceful_brings_a_goal_that_classic_takes_away),
        cmocka_unit_test(a_goal_beyond_the_board_is_shown_as_the_full_board),
        cmocka_unit_test(the_players_choice_outlasts_fit_and_a_continued_game),
        cmocka_unit_test(a_shared_puzzle_is_one_to_solve),
        cmocka_unit_test(a_shared_daily_game_tells_the_days_best),
        cmocka_unit_test(a_time_has_one_form_and_a_tie_is_no_lead),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
