// Saved data: it opens, it merges, and damage costs as little as it can.
#include "os/files.h"
#include "support/driver.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

static const char sample[] =
    "ouro-save 2\n"
    "set classic.wrap on\n"
    "set keys {\"up\": \"KeyI\"}\n"
    "level 7 1769860800000 text=bmFtZTogSGFsbA\n"
    "level 8 1769860800001\n"
    "stars nook 3\n"
    "run 1769860800000 mode=classic 42 61230 dead self own replay=T1VSTw\n"
    "run 1769860900000 mode=classic 397 600000 won full_board assisted\n"
    "run 1769861000000 mode=challenge 5 9800 won goal own\n"
    "run 1769861100000 mode=reverse 1 50 playing none own state=parked replay=T1VSTw source=own\n"
    "end\n";

static SaveReport report;

static void merge(const char *text) {
    assert_int_equal(save_merge(&profile, span_of(text), &report), OURO_OK);
    assert_int_equal(save_lost_lines(&report), 0);
}

static void format_2_opens_whole(void **state) {
    (void)state;
    driver_open("");
    merge(sample);
    merge(sample);
    app_recall_options(app);
    assert_true(app_options(app).rules[OURO_MODE_CLASSIC].wrap);
    assert_int_equal(profile_best(&profile, "mode=classic")->score, 42);
    assert_int_equal(profile_best(&profile, "mode=challenge")->elapsed_ms, 9800);
    assert_int_equal(stars_earned(&profile.stars, span_of("nook")), 3);
    assert_int_equal(level_store_count(&profile.level_store), 1);
    assert_non_null(app_parked(app));
    assert_string_equal(driver_saved().start, sample);
}

static void an_edited_file_reads_like_a_clean_one(void **state) {
    (void)state;
    driver_open("");
    merge("\xEF\xBB\xBF\r\nOURO-SAVE 2 \r\n\r\nSet Theme dark\r\nSTARS  Nook 2\r\n"
          "RUN  5 Mode=Classic 7 900 DEAD Edge Own  REPLAY=T1VSTw \r\nEND");
    assert_string_equal(driver_saved().start,
                        "ouro-save 2\nset theme dark\nstars nook 2\n"
                        "run 5 mode=classic 7 900 dead edge own replay=T1VSTw\nend\n");
}

static void assert_refused(Span text, OuroError expected) {
    assert_int_equal(save_import(&profile, text, &report), expected);
    assert_string_equal(driver_saved().start, "ouro-save 2\nend\n");
}

static void what_cannot_be_read_at_all_is_named_and_changes_nothing(void **state) {
    (void)state;
    driver_open("");
    assert_refused(span_of(""), OURO_SAVE_NOT_A_SAVE);
    assert_refused(span_of("{\"best\": 3}"), OURO_SAVE_NOT_A_SAVE);
    assert_refused(span_of("set the table\nend\n"), OURO_SAVE_NOT_A_SAVE);
    assert_refused(span_of("ouro-save 3\nset a b\nend\n"), OURO_SAVE_NEWER);
    assert_refused((Span){sample, SAVE_MAX_BYTES + 1}, OURO_SAVE_TOO_LARGE);
}

// The sample without its bytes from `start` up to `end`, which is what the profile must hold.
static void assert_only_lost(size_t start, size_t end) {
    char expected[sizeof sample] = "";
    memcpy(expected, sample, start);
    memcpy(expected + start, sample + end, sizeof sample - end);
    assert_int_equal(report.figures[IMPORT_DAMAGED], 1);
    assert_string_equal(driver_saved().start, expected);
}

static void a_bad_byte_anywhere_costs_its_line_alone(void **state) {
    (void)state;
    char text[sizeof sample];
    for (size_t bad = 0, line = 0; bad < sizeof sample - 1; bad++) {
        if (sample[bad] == '\n') {
            line = bad + 1;
            continue;
        }
        memcpy(text, sample, sizeof text);
        text[bad] = '\0';
        profile_clear(&profile);
        assert_int_equal(save_merge(&profile, (Span){text, sizeof text - 1}, &report), OURO_OK);
        size_t next = (size_t)(strchr(sample + bad, '\n') + 1 - sample);
        bool holds_nothing = line == 0 || sample[next] == '\0';
        assert_only_lost(line, holds_nothing ? line : next);
    }
}

static void a_text_that_is_cut_off_keeps_its_whole_lines(void **state) {
    (void)state;
    size_t last_line = strlen(sample) - strlen("end\n");
    for (size_t kept = strlen("ouro-save 2\n"), line = 0; kept < last_line + 3; kept++) {
        if (sample[kept - 1] == '\n') {
            line = kept;
        }
        profile_clear(&profile);
        assert_int_equal(save_import(&profile, (Span){sample, kept}, &report), OURO_OK);
        assert_only_lost(line, last_line);
    }
}

static void a_line_that_makes_no_sense_is_damaged(void **state) {
    (void)state;
    const char *lines[] = {
        "run 1 mode=classic x 1 dead edge own",
        "run 1 mode=classic 1 1 dead own",
        "run 1 mode=classic 1 1 deaf edge own",
        "run 1 mode:classic 1 1 dead edge own",
        "run 1 mode=classic 1 1 dead edge own replay=T1V*Tw",
        "run 1 mode=classic 1 1 dead edge own replay=T1VSTwxrun 2 mode=classic 1 1 dead edge own",
        "run 1 mode=classic 1 1 playing none own state=parkcd replay=T1VSTw",
        "set a/b c",
        "stars nook 7",
        "level 7 1 text=bmFt!Tog",
        "rubbish",
    };
    for (size_t index = 0; index < sizeof lines / sizeof *lines; index++) {
        char buffer[2 * sizeof sample];
        Text text = text_in(buffer, sizeof buffer);
        text_add(&text, "ouro-save 2\n");
        text_add(&text, lines[index]);
        text_add(&text, strchr(sample, '\n'));
        profile_clear(&profile);
        assert_int_equal(save_merge(&profile, text_span(&text), &report), OURO_OK);
        assert_only_lost(0, 0);
    }
}

// Merges a file that a release really wrote, and starts again from what this version makes of it.
static void migrate(const char *path, int runs) {
    size_t length = 0;
    char *old = file_read(path, SAVE_MAX_BYTES, &length);
    driver_unix_ms = 1798900000000U; // later on the day of their games
    driver_open("");
    assert_int_equal(save_merge(&profile, (Span){old, length}, &report), OURO_OK);
    assert_int_equal(save_lost_lines(&report), 0);
    free(old);
    driver_reload("");
    assert_null(strchr(driver_saved().start, '~'));
    assert_int_equal(profile.run_count, runs);
    assert_int_equal(profile.unknown.count, 0);
    for (const Run *run = profile.runs; run < profile.runs + runs; run++) {
        assert_int_equal(app_open_run(app, run, false), OURO_OK);
        app_seek(app, UINT32_MAX);
        assert_int_equal(play->runner.game.elapsed_ms, run->elapsed_ms);
        assert_int_equal(play->runner.game.status, run->status);
        assert_int_equal(play->runner.game.snakes[0].ending, run->ending);
    }
    driver_reload("");
}

static void what_release_0_1_saved_migrates_whole(void **state) {
    (void)state;
    migrate("tests/saves/terminal-0.1.txt", 5);
    assert_true(play->runner.game.rules.wrap);
    assert_string_equal(profile_setting(&profile, "theme"), "light");
    assert_int_equal(profile_best(&profile, "mode=reverse&size=22x22")->score, 7);
    assert_null(app_parked(app)); // it kept that game in a file of its own
}

static void what_release_0_2_saved_migrates_whole(void **state) {
    (void)state;
    migrate("tests/saves/terminal-0.2.txt", 8);
    assert_int_equal(stars_earned(&profile.stars, span_of("nook")), 3);
    assert_true(profile.runs[3].given_up && profile.runs[4].given_up);
    app_do(app, ACTION_CONTINUE);
    assert_string_equal(app_key(app), "mode=classic&level=glasses&puzzle=on");

    migrate("tests/saves/browser-0.2.txt", 5);
    assert_non_null(strstr(profile.runs[0].key, "dark,peaceful&goal=25"));
    assert_string_equal(profile_setting(&profile, "name"), "Zoë");
    const LevelStore *store = &profile.level_store;
    assert_true(store->count == 2 && store->levels[1].length == 0);
    assert_true(span_is(level_store_text(store, store->levels),
                        "name: Zoë’s hall\nkind: puzzle\n......\n>>@.*.\n......\n......\n"));
    app_do(app, ACTION_CONTINUE);
    assert_true(play->has_ghost);
    assert_string_equal(app_source(app)->to_beat.sender, "Zoë");
}

static void the_higher_best_survives_whichever_is_saved_last(void **state) {
    (void)state;
    const char *texts[] = {"ouro-save 2\nrun 1 mode=classic 50 1 dead edge own\nend",
                           "ouro-save 2\nrun 2 mode=classic 20 1 dead edge own\nend"};
    for (int first = 0; first < 2; first++) {
        driver_open("");
        merge(texts[first]);
        merge(texts[1 - first]);
        assert_int_equal(profile_best(&profile, "mode=classic")->score, 50);
        assert_int_equal(profile.runs[0].started_at, 1);
    }
}

static void a_setting_changed_here_wins_until_it_is_saved_and_over_an_import(void **state) {
    (void)state;
    const char *stored = "ouro-save 2\nset theme dark\nset sound off\nend";
    driver_open("");
    profile_set(&profile, span_of("theme"), span_of("pixel"));
    merge(stored);
    assert_string_equal(profile_setting(&profile, "theme"), "pixel");
    assert_string_equal(profile_setting(&profile, "sound"), "off");
    save_done(&profile);
    merge(stored);
    assert_string_equal(profile_setting(&profile, "theme"), "dark");

    save_import(&profile, span_of("ouro-save 2\nset theme phone\nset bell on\nend"), &report);
    assert_int_equal(report.figures[IMPORT_KEPT_SETTINGS], 1);
    merge(stored);
    assert_string_equal(profile_setting(&profile, "theme"), "dark");
    assert_string_equal(profile_setting(&profile, "bell"), "on");
}

static void a_setting_cannot_smuggle_in_a_line(void **state) {
    (void)state;
    driver_open("");
    assert_false(profile_set(&profile, span_of("theme"), span_of("dark\nend")));
    assert_false(profile_set(&profile, span_of("two words"), span_of("x")));
}

static void choices_are_remembered_for_each_mode_and_links_are_not(void **state) {
    (void)state;
    driver_open("foods=5");
    assert_int_equal(app_choose_maze(app, span_of("#...\r\n>>@.\r\n....\r\n....\r\n"), NULL),
                     OURO_OK);
    app_choose(app, span_of("wrap"), span_of("on"));
    app_choose(app, span_of("foods"), span_of("1"));
    char key[OPTIONS_KEY_SIZE];
    memcpy(key, app_key(app), sizeof key);
    app_choose(app, span_of("mode"), span_of("feast"));
    app_choose(app, span_of("rounds"), span_of("5"));
    Span bad_name;
    app_open_link(app, span_of("size=8x8"), &bad_name);

    Span saved = driver_saved();
    driver_open("");
    merge(saved.start);
    app_recall_options(app);
    assert_string_equal(app_key(app), "mode=feast&rounds=5");
    app_choose(app, span_of("mode"), span_of("classic"));
    assert_string_equal(app_key(app), key);
    assert_int_equal(play->runner.game.rules.width, 4);
}

static void what_a_later_version_adds_survives_a_rewrite(void **state) {
    (void)state;
    static const char later[] =
        "ouro-save 2\n"
        "stars nook 2\n"
        "run 9 mode=classic 7 900 dead edge own ribbon=gold by=Zoë replay=T1VSTw view=a&b\n"
        "run 1 mode=classic 99 900 dead Moon own replay=T1VSTw\n"
        "run 3 mode=Chess  99 900 won goal own\n"
        "stars nook 2 moves=12\n"
        "device 5 phone\n"
        "end\n";
    driver_open("");
    merge(later);
    assert_int_equal(save_import(&profile, span_of(later), &report), OURO_OK);
    assert_int_equal(profile_best(&profile, "mode=classic")->score, 7);
    assert_string_equal(driver_saved().start, later);

    merge("ouro-save 2\nrun 20 mode=reverse 1 1 playing none own week=3\n"
          "run 20 mode=reverse 2 2 dead red own\nend");
    assert_non_null(strstr(driver_saved().start, " 2 2 dead red own week=3\n"));
}

static void the_fuller_of_two_equal_records_wins(void **state) {
    (void)state;
    const char *texts[] = {
        "ouro-save 2\nrun 1 mode=classic 50 1 dead edge own replay=T1VSTw\nend\n",
        "ouro-save 2\nrun 1 mode=classic 50 1 dead edge own\nend\n"};
    for (int first = 0; first < 2; first++) {
        driver_open("");
        merge(texts[first]);
        merge(texts[1 - first]);
        assert_string_equal(driver_saved().start, texts[0]);
    }
}

static void a_stale_copy_does_not_park_a_game_that_was_given_up_long_ago(void **state) {
    (void)state;
    const char *texts[] = {
        "ouro-save 2\nrun 1 mode=classic 0 1 playing none own\nend\n",
        "ouro-save 2\nrun 1 mode=classic 0 1 playing none own state=parked replay=T1VSTw\nend\n"};
    for (int first = 0; first < 2; first++) {
        driver_open("");
        merge(texts[first]);
        merge(texts[1 - first]);
        driver_reload("");
        assert_null(app_parked(app));
    }
}

static Span history(int first, int count) {
    static char buffer[SAVE_MAX_BYTES];
    Text text = text_in(buffer, sizeof buffer);
    text_add(&text, "ouro-save 2");
    for (int at = first; at < first + count; at++) {
        text_add(&text, "\nrun ");
        text_add_number(&text, (uint64_t)at);
        text_add(&text, " mode=classic 0 1 dead edge own");
        text_add(&text, at >= first + count - PROFILE_RECENT_REPLAYS ? " replay=T1VSTw" : "");
    }
    text_add(&text, "\nend");
    return text_span(&text);
}

static void an_import_keeps_both_histories_and_a_limit_says_what_it_dropped(void **state) {
    (void)state;
    driver_open("");
    merge(history(0, 500).start);
    save_import(&profile, history(1000, 500), &report);
    assert_int_equal(profile.run_count, 1000);
    assert_int_equal(report.figures[IMPORT_ADDED], 500);
    assert_int_equal(report.figures[IMPORT_DROPPED_RUNS], 0);
    assert_int_equal(report.figures[IMPORT_DROPPED_REPLAYS], PROFILE_RECENT_REPLAYS);
    save_import(&profile, history(2000, PROFILE_HISTORY - 993), &report);
    assert_int_equal(report.figures[IMPORT_DROPPED_RUNS], 7);
    assert_int_equal(save_import(&profile, history(0, SAVE_MAX_LINES), &report),
                     OURO_SAVE_TOO_LARGE);
}

static void the_players_own_wrap_returns_after_a_maze(void **state) {
    (void)state;
    const char *mazes[] = {"gates", "coil"};
    for (int wrap = 0; wrap < 2; wrap++) {
        driver_open("");
        app_choose(app, span_of("wrap"), span_of(wrap ? "on" : "off"));
        app_choose(app, span_of("maze"), span_of(mazes[wrap]));
        driver_reload("");
        assert_int_equal(play->runner.game.rules.wrap, !wrap);
        app_choose(app, span_of("maze"), span_of("none"));
        assert_int_equal(play->runner.game.rules.wrap, wrap);
        driver_reload("");
        assert_int_equal(play->runner.game.rules.wrap, wrap);
    }
}

static void an_import_changes_no_setting_on_a_device_that_has_been_played_on(void **state) {
    (void)state;
    const char *backup =
        "ouro-save 2\nset theme pixel\nset mode reverse\nset classic.maze coil\nend\n";
    driver_open("");
    driver_score(1);
    driver_finish();
    assert_int_equal(save_import(&profile, span_of(backup), &report), OURO_OK);
    assert_int_equal(report.figures[IMPORT_KEPT_SETTINGS], 3);
    driver_reload("");
    assert_string_equal(app_key(app), "mode=classic");
    assert_string_equal(profile_setting(&profile, "theme"), "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(format_2_opens_whole),
        cmocka_unit_test(an_edited_file_reads_like_a_clean_one),
        cmocka_unit_test(what_cannot_be_read_at_all_is_named_and_changes_nothing),
        cmocka_unit_test(a_bad_byte_anywhere_costs_its_line_alone),
        cmocka_unit_test(a_text_that_is_cut_off_keeps_its_whole_lines),
        cmocka_unit_test(a_line_that_makes_no_sense_is_damaged),
        cmocka_unit_test(what_release_0_1_saved_migrates_whole),
        cmocka_unit_test(what_release_0_2_saved_migrates_whole),
        cmocka_unit_test(the_higher_best_survives_whichever_is_saved_last),
        cmocka_unit_test(a_setting_changed_here_wins_until_it_is_saved_and_over_an_import),
        cmocka_unit_test(a_setting_cannot_smuggle_in_a_line),
        cmocka_unit_test(choices_are_remembered_for_each_mode_and_links_are_not),
        cmocka_unit_test(what_a_later_version_adds_survives_a_rewrite),
        cmocka_unit_test(the_fuller_of_two_equal_records_wins),
        cmocka_unit_test(a_stale_copy_does_not_park_a_game_that_was_given_up_long_ago),
        cmocka_unit_test(an_import_keeps_both_histories_and_a_limit_says_what_it_dropped),
        cmocka_unit_test(the_players_own_wrap_returns_after_a_maze),
        cmocka_unit_test(an_import_changes_no_setting_on_a_device_that_has_been_played_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
