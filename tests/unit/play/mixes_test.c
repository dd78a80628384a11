// Choosing twists and boards: by hand, by chance, by the date and by the screen.
#include "play/records/daily.h"
#include "play/records/statistics.h"
#include "support/driver.h"
#include "support/test.h"

#include <string.h>

static const char *query_of(const OuroSetup *setup) {
    static char buffer[OPTIONS_KEY_SIZE];
    Text query = text_in(buffer, sizeof buffer);
    options_query(setup, &query);
    return buffer;
}

// If this fails, devices on different versions would disagree about a day's mix.
static void the_daily_mixes_never_change(void **state) {
    (void)state;
    static const struct {
        const char *date;
        const char *query;
        uint64_t seed;
    } known[] = {
        {"2026-12-25", "mode=classic&twists=magnet,mirror", 2276370564},
        {"2027-01-01", "mode=classic&twists=magnet,mirror", 4161647219},
        {"2028-02-29", "mode=classic&twists=flip,flying", 4191455872},
        {"2040-07-04", "mode=classic&twists=gaps,keys,dark", 606479374},
    };
    for (size_t index = 0; index < sizeof known / sizeof *known; index++) {
        uint32_t day = 0;
        daily_read_date(span_of(known[index].date), &day);
        OuroSetup setup = daily_setup(day + DAILY_MIX);
        assert_string_equal(query_of(&setup), known[index].query);
        assert_int_equal(setup.seed, known[index].seed);
        assert_int_equal(daily_of_setup(&setup, day + 9), day + DAILY_MIX);
    }
}

static void the_mix_has_its_own_best_and_link(void **state) {
    (void)state;
    driver_open("mix=2026-01-30");
    assert_string_equal(app_key(app), "mode=classic&mix=2026-01-30");
    app_do(app, ACTION_MIX);
    driver_unix_ms += DAILY_DAY_MS;
    driver_wait(0);
    assert_string_equal(app_key(app), "mode=classic&mix=2026-02-01");
    driver_score(1);
    driver_reload("");
    app_do(app, ACTION_CONTINUE);
    assert_non_null(profile_best(&profile, "mode=classic&mix=2026-02-01"));
    assert_int_equal(statistics_streak(&profile, app_today(app)), 0);
    assert_string_equal(driver_link(LINK_SEED).start, "mix=2026-02-01&beat=1");
    app_do(app, ACTION_NEW_GAME);
    assert_int_equal(play->runner.game.rules.twists, 0);
}

static void each_set_of_twists_keeps_its_own_best_in_whatever_order(void **state) {
    (void)state;
    driver_open("mode=feast");
    assert_int_equal(app_toggle_twist(app, span_of("flip")), OURO_OK);
    assert_int_equal(app_toggle_twist(app, span_of("Portals")), OURO_OK);
    assert_int_equal(app_toggle_twist(app, span_of("bananas")), OURO_BAD_TWISTS);
    driver_reload("");
    assert_string_equal(app_key(app), "mode=classic&twists=portals,flip");
    app_toggle_twist(app, span_of("flip"));
    assert_string_equal(app_key(app), "mode=classic&twists=portals");
    driver_open("twists=FLIP,portals");
    assert_string_equal(app_key(app), "mode=classic&twists=portals,flip");
}

static void the_longest_key_is_saved_whole(void **state) {
    (void)state;
    driver_open("size=64x64&wrap&pace=steady&interval=1000&foods=10&goal=9999&maze=crossing");
    for (int twist = 0; twist < OURO_TWIST_COUNT; twist++) {
        assert_int_equal(app_toggle_twist(app, word_at(OURO_TWIST_NAMES, twist)), OURO_OK);
    }
    driver_press(0, "U");
    driver_wait(0);
    driver_reload("");
    assert_true(strlen(profile.runs[0].key) > 160);
    app_do(app, ACTION_CONTINUE);
    assert_string_equal(app_key(app), profile.runs[0].key);
}

static void a_surprise_is_always_new_and_in_time_brings_every_twist_that_can_end(void **state) {
    (void)state;
    unsigned seen = 0;
    driver_open("mode=reverse");
    for (int draw = 0; draw < 100; draw++) {
        unsigned before = play->runner.game.rules.twists;
        app_do(app, ACTION_SURPRISE);
        assert_int_not_equal(play->runner.game.rules.twists, before);
        assert_in_range(__builtin_popcount(play->runner.game.rules.twists), 2, 3);
        seen |= play->runner.game.rules.twists;
    }
    assert_int_equal(seen | 1U << OURO_TWIST_PEACEFUL, (1U << OURO_TWIST_COUNT) - 1);
}

static void a_fitted_board_follows_the_screen_until_its_game_starts(void **state) {
    (void)state;
    driver_open("");
    driver_choose("size", "fit");
    app_fit_board(app, 14, 200);
    assert_string_equal(app_key(app), "mode=classic&size=14x64");
    driver_reload("");
    app_fit_board(app, 14, 26);
    driver_score(1);
    app_fit_board(app, 26, 14);
    assert_string_equal(app_key(app), "mode=classic&size=14x26");
    assert_non_null(strstr(driver_link(LINK_SEED).start, "size=14x26"));
    app_do(app, ACTION_RESTART);
    assert_string_equal(app_key(app), "mode=classic&size=26x14");
    app_fit_board(app, 2, 1);
    assert_string_equal(app_key(app), "mode=classic");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_daily_mixes_never_change),
        cmocka_unit_test(the_mix_has_its_own_best_and_link),
        cmocka_unit_test(each_set_of_twists_keeps_its_own_best_in_whatever_order),
        cmocka_unit_test(the_longest_key_is_saved_whole),
        cmocka_unit_test(a_surprise_is_always_new_and_in_time_brings_every_twist_that_can_end),
        cmocka_unit_test(a_fitted_board_follows_the_screen_until_its_game_starts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
