// Saved data: it opens, it merges, and when it is unfit nothing is touched.
#include "support/driver.h"
#include "support/test.h"

#include <string.h>

// Version 1, as released. It must open for ever.
static const char version_1[] =
    "ouro-save 1\n"
    "set classic.wrap on\n"
    "set keys {\"up\": \"KeyI\"}\n"
    "run 1769860800000 mode=classic 42 61230 dead self own T1VSTw\n"
    "run 1769860900000 mode=classic 397 600000 won full_board assisted\n"
    "run 1769861000000 mode=challenge 5 9800 won goal own\n"
    "end\n";

static ImportReport report;

static void merge(const char *text) {
    assert_int_equal(save_merge(&profile, span_of(text), NULL), OURO_OK);
}

static void version_1_opens_whole(void **state) {
    (void)state;
    driver_open("");
    merge(version_1);
    merge(version_1);
    app_recall_options(app);
    assert_true(play->runner.game.rules.wrap);
    assert_int_equal(profile_best(&profile, "mode=classic")->score, 42);
    assert_int_equal(profile_best(&profile, "mode=challenge")->elapsed_ms, 9800);
    assert_string_equal(driver_saved().start, version_1);
}

static void an_edited_file_reads_like_a_clean_one(void **state) {
    (void)state;
    driver_open("");
    merge("\xEF\xBB\xBF\r\nOURO-SAVE 1 \r\n\r\nSet Theme dark\r\n"
          "RUN  5 Mode=Classic 7 900 DEAD Edge Own \r\nEND");
    assert_string_equal(
        driver_saved().start,
        "ouro-save 1\nset theme dark\nrun 5 mode=classic 7 900 dead edge own\nend\n");
}

static void assert_refused(Span text, OuroError expected, int line) {
    OuroPlace place;
    assert_int_equal(save_import(&profile, text, &place, &report), expected);
    assert_int_equal(place.line, line);
    assert_string_equal(driver_saved().start, "ouro-save 1\nend\n");
}

static void unfit_data_is_named_and_changes_nothing(void **state) {
    (void)state;
    driver_open("");
    assert_refused(span_of(""), OURO_SAVE_NOT_A_SAVE, 0);
    assert_refused(span_of("{\"best\": 3}"), OURO_SAVE_NOT_A_SAVE, 0);
    assert_refused(span_of("ouro-save 2\nanything"), OURO_SAVE_NEWER, 0);
    assert_refused(span_of("ouro-save 1\nset a b\nrun 1 k x 1 dead edge own\nend"),
                   OURO_SAVE_DAMAGED, 3);
    assert_refused(span_of("ouro-save 1\nrun 1 k 1 1 dead own\nend"), OURO_SAVE_DAMAGED, 2);
    assert_refused(span_of("ouro-save 1\nset a/b c\nend"), OURO_SAVE_DAMAGED, 2);
    assert_refused(span_of("ouro-save 1\nend\nset a b"), OURO_SAVE_DAMAGED, 3);
    assert_refused((Span){version_1, SAVE_MAX_BYTES + 1}, OURO_SAVE_TOO_LARGE, 0);
    for (size_t kept = 1; kept < strlen(version_1) - 1; kept++) {
        assert_int_not_equal(save_merge(&profile, (Span){version_1, kept}, NULL), OURO_OK);
    }
    assert_int_equal(profile.run_count + profile.setting_count, 0);
}

static void the_higher_best_survives_whichever_is_saved_last(void **state) {
    (void)state;
    const char *texts[] = {"ouro-save 1\nrun 1 mode=classic 50 1 dead edge own\nend",
                           "ouro-save 1\nrun 2 mode=classic 20 1 dead edge own\nend"};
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
    const char *stored = "ouro-save 1\nset theme dark\nset sound off\nend";
    driver_open("");
    profile_set(&profile, span_of("theme"), span_of("pixel"));
    merge(stored);
    assert_string_equal(profile_setting(&profile, "theme"), "pixel");
    assert_string_equal(profile_setting(&profile, "sound"), "off");
    save_done(&profile);
    merge(stored);
    assert_string_equal(profile_setting(&profile, "theme"), "dark");

    save_import(&profile, span_of("ouro-save 1\nset theme phone\nset bell on\nend"), NULL, &report);
    merge(stored);
    assert_string_equal(profile_setting(&profile, "theme"), "dark");
    assert_string_equal(profile_setting(&profile, "bell"), "on");
    assert_int_equal(report.figures[IMPORT_KEPT_SETTINGS], 1);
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

static void what_the_first_release_wrote_opens_whole_and_plays(void **state) {
    (void)state;
    static const char written[] = "ouro-save 1\n"
                                  "set classic.maze brackets\n"
                                  "set classic.wrap off\n"
                                  "set classic.pace sprint\n"
                                  "run 1798211364079 mode=classic&size=6x6 0 510 dead edge own "
                                  "T1VSTwElAAAAAAEGBgABAAB4AAEAAAAAAAAAAwAAAAAAo12z6w\n"
                                  "run 1798211368964 mode=feast&size=8x8&rounds=1 0 840 dead edge "
                                  "own T1VSTwEpAAAABAEICAACAAGMAOivE4cAAAAABgAAGwAAVVZ7ARg6-A0\n"
                                  "run 1798211373828 mode=classic&daily=2026-12-25 0 680 playing "
                                  "none own T1VSTwElAAAAAAEUFAABAAB4AFwYh-AAAAAABAAAAAAA8haukw\n"
                                  "end\n";
    driver_unix_ms = 1798300000000U; // the day after
    driver_open("");
    merge(written);
    app_recall_options(app);
    assert_string_equal(app_key(app), "mode=classic&maze=brackets&wrap=off&pace=sprint");
    for (const Run *run = profile.runs; run < profile.runs + 3; run++) {
        assert_int_equal(app_open_run(app, run, false), OURO_OK);
        app_seek(app, UINT32_MAX);
        assert_int_equal(play->runner.game.elapsed_ms, run->elapsed_ms);
        assert_string_equal(app_key(app), run->key);
    }
    assert_string_equal(driver_saved().start, written);
}

static void runs_from_a_later_version_are_kept_untouched(void **state) {
    (void)state;
    static const char later[] = "ouro-save 1\n"
                                "run 9 mode=classic 7 900 dead edge own\n"
                                "run 1 mode=classic 99 900 dead Moon own T1VSTw\n"
                                "run 2 mode=classic 99 900 resigned none own\n"
                                "run 3 mode=Chess  99 900 won goal own T1VSTw\n"
                                "run 4 mode=classic 99 900 dead self remote\n"
                                "run 5 mode=classic 99 900 dead self own T1VSTw stars=3 name=Zoë\n"
                                "end\n";
    driver_open("");
    merge(later);
    assert_int_equal(save_import(&profile, span_of(later), NULL, &report), OURO_OK);
    assert_int_equal(profile_best(&profile, "mode=classic")->score, 7);
    assert_string_equal(driver_saved().start, later);
}

static void the_fuller_of_two_equal_records_wins(void **state) {
    (void)state;
    const char *texts[] = {"ouro-save 1\nrun 1 mode=classic 50 1 dead edge own T1VSTw\nend\n",
                           "ouro-save 1\nrun 1 mode=classic 50 1 dead edge own\nend\n"};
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
        "ouro-save 1\nrun 1 mode=classic 0 1 playing none own\nend\n",
        "ouro-save 1\nrun 1 mode=classic 0 1 playing none own T1VSTw&source=own\nend\n"};
    for (int first = 0; first < 2; first++) {
        driver_open("");
        merge(texts[first]);
        merge(texts[1 - first]);
        assert_string_equal(driver_saved().start, texts[0]);
    }
}

static Span history(int first, int count) {
    static char buffer[SAVE_MAX_BYTES];
    Text text = text_in(buffer, sizeof buffer);
    text_add(&text, "ouro-save 1");
    for (int at = first; at < first + count; at++) {
        text_add(&text, "\nrun ");
        text_add_number(&text, (uint64_t)at);
        text_add(&text, " mode=classic 0 1 dead edge own");
        text_add(&text, at >= first + count - PROFILE_RECENT_REPLAYS ? " T1VSTw" : "");
    }
    text_add(&text, "\nend");
    return text_span(&text);
}

static void an_import_keeps_both_histories_and_a_limit_says_what_it_dropped(void **state) {
    (void)state;
    driver_open("");
    merge(history(0, 500).start);
    save_import(&profile, history(1000, 500), NULL, &report);
    assert_int_equal(profile.run_count, 1000);
    assert_int_equal(report.figures[IMPORT_ADDED], 500);
    assert_int_equal(report.figures[IMPORT_DROPPED_RUNS], 0);
    assert_int_equal(report.figures[IMPORT_DROPPED_REPLAYS], PROFILE_RECENT_REPLAYS);
    save_import(&profile, history(2000, PROFILE_HISTORY - 993), NULL, &report);
    assert_int_equal(report.figures[IMPORT_DROPPED_RUNS], 7);
    assert_int_equal(save_import(&profile, history(0, PROFILE_MAX_RUNS + 1), NULL, &report),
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(version_1_opens_whole),
        cmocka_unit_test(an_edited_file_reads_like_a_clean_one),
        cmocka_unit_test(unfit_data_is_named_and_changes_nothing),
        cmocka_unit_test(the_higher_best_survives_whichever_is_saved_last),
        cmocka_unit_test(a_setting_changed_here_wins_until_it_is_saved_and_over_an_import),
        cmocka_unit_test(a_setting_cannot_smuggle_in_a_line),
        cmocka_unit_test(choices_are_remembered_for_each_mode_and_links_are_not),
        cmocka_unit_test(what_the_first_release_wrote_opens_whole_and_plays),
        cmocka_unit_test(runs_from_a_later_version_are_kept_untouched),
        cmocka_unit_test(the_fuller_of_two_equal_records_wins),
        cmocka_unit_test(a_stale_copy_does_not_park_a_game_that_was_given_up_long_ago),
        cmocka_unit_test(an_import_keeps_both_histories_and_a_limit_says_what_it_dropped),
        cmocka_unit_test(the_players_own_wrap_returns_after_a_maze),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
