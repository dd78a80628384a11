// The daily puzzle, medals, and streaks by the player's own date.
#include "levels/solver.h"
#include "play/records/statistics.h"
#include "support/driver.h"
#include "support/test.h"

#include <stdio.h>

enum {
    HOUR_MS = 60 * 60 * 1000,
    MONDAY = 20822, // 2027-01-04
    CALIFORNIA = -8,
    SYDNEY = 11,
};

static int zone_hours;

static const Level *make_puzzle(uint32_t date) {
    static Generator generator;
    return generator_puzzle(&generator, date);
}

static void set_clock(uint32_t date, int hour) {
    driver_unix_ms =
        (uint64_t)((int64_t)date * DAILY_DAY_MS + (int64_t)(hour - zone_hours) * HOUR_MS);
}

static void equip(void) {
    app_set_zone(app, zone_hours * HOUR_MS / 1000);
    app_set_puzzle_maker(app, make_puzzle);
}

static void begin(int zone, uint32_t date, int hour) {
    zone_hours = zone;
    set_clock(date, hour);
    driver_open("");
    equip();
}

static int streak(void) {
    return statistics_streak(&profile, app_today(app));
}

static Medal medal_of(uint32_t day) {
    return statistics_of_day(&profile, day).medal;
}

// Makes the first moves of a shortest solution.
static void solve(uint32_t most_moves) {
    static _Alignas(uint64_t) char memory[SOLVER_HINT_BYTES];
    static Solution solution;
    solver_solve(&play->runner.game, memory, sizeof memory, &solution);
    for (uint32_t move = 0; move < solution.steps && move < most_moves; move++) {
        app_press(app, 0, solution.moves[move]);
        driver_wait(500);
    }
}

static void win_puzzle(uint32_t date) {
    app_open_daily(app, DAILY_PUZZLE + date);
    solve(UINT32_MAX);
}

static void score(uint32_t day, uint32_t points) {
    app_open_daily(app, day);
    driver_score(points);
    app_pause(app);
    driver_wait(0);
}

// As releases before the medals saved a try of the daily game.
static void add_old_run(uint32_t utc_date) {
    Run run = {.started_at = (uint64_t)utc_date * DAILY_DAY_MS + HOUR_MS, .status = OURO_DEAD};
    Text key = text_in(run.key, sizeof run.key);
    daily_key(utc_date, &key);
    profile_add_run(&profile, &run, span_of(""));
}

// Whether any sequence of so many keys wins. It shares nothing with the solver.
static bool can_win(const OuroGame *game, uint32_t moves) {
    bool can = game->status == OURO_WON;
    for (OuroDirection way = 0;
         !can && moves > 0 && game->status == OURO_PLAYING && way < OURO_DIRECTIONS; way++) {
        OuroGame next;
        ouro_game_copy(&next, game);
        if (puzzle_is_move(game, way)) {
            ouro_game_step(&next, &way);
            can = can_win(&next, moves - 1);
        }
    }
    return can;
}

static void trying_every_move_finds_the_same_minimum_for_each_idea(void **state) {
    (void)state;
    for (uint32_t week = 0; week < 8; week++) {
        const Level *level = make_puzzle(MONDAY + 7 * week);
        OuroGame game;
        ouro_game_start(&game, &level->setup);
        assert_true(can_win(&game, level->three_stars));
        assert_false(can_win(&game, level->three_stars - 1));
    }
}

static void monday_morning_and_tuesday_evening_in_california_are_two_days(void **state) {
    (void)state;
    begin(CALIFORNIA, MONDAY, 8);
    win_puzzle(app_today(app));
    set_clock(MONDAY + 1, 21);
    assert_int_equal(streak(), 1);
    score(DAILY_MIX + MONDAY + 1, daily_mark(DAILY_MIX + MONDAY + 1, MEDAL_BRONZE));
    driver_reload("");
    equip();
    assert_int_equal(streak(), 2);
    assert_int_equal(medal_of(DAILY_PUZZLE + MONDAY), MEDAL_GOLD);
    assert_int_equal(medal_of(DAILY_MIX + MONDAY + 1), MEDAL_BRONZE);
}

static void a_streak_takes_a_medal_won_unaided_on_its_own_day(void **state) {
    (void)state;
    begin(0, MONDAY, 12);
    score(MONDAY, daily_mark(MONDAY, MEDAL_BRONZE) - 1);
    app_open_daily(app, DAILY_PUZZLE + MONDAY);
    app_hint(app, OURO_UP);
    solve(UINT32_MAX);
    assert_int_equal(play->runner.game.status, OURO_WON);
    assert_int_equal(medal_of(DAILY_PUZZLE + MONDAY), MEDAL_NONE);
    win_puzzle(MONDAY - 1);
    assert_int_equal(medal_of(DAILY_PUZZLE + MONDAY - 1), MEDAL_GOLD);
    assert_int_equal(streak(), 0);
    win_puzzle(MONDAY);
    assert_int_equal(streak(), 1);
}

static void the_game_of_another_date_says_so(void **state) {
    (void)state;
    begin(SYDNEY, MONDAY, 1);
    driver_follow("level=daily-2027-01-03");
    assert_string_equal(driver_badge("daily.other_day")->values[0].text, "2027-01-03");
    driver_follow("mix=2027-01-03");
    assert_non_null(driver_badge("daily.other_day"));
    driver_follow("level=daily-2027-01-04");
    assert_null(driver_badge("daily.other_day"));
}

static void a_puzzle_begun_before_midnight_counts_though_a_move_is_undone_after_it(void **state) {
    (void)state;
    begin(CALIFORNIA, MONDAY, 23);
    app_open_daily(app, DAILY_PUZZLE + MONDAY);
    solve(3);
    set_clock(MONDAY + 1, 0);
    app_do(app, ACTION_UNDO);
    solve(UINT32_MAX);
    assert_true(statistics_of_day(&profile, DAILY_PUZZLE + MONDAY).keeps_streak);
}

static void a_streak_of_utc_days_goes_on_in_any_time_zone(void **state) {
    (void)state;
    // Tuesday's game was played on Monday evening here.
    begin(CALIFORNIA, MONDAY, 20);
    add_old_run(MONDAY);
    add_old_run(MONDAY + 1);
    assert_int_equal(streak(), 2);
    set_clock(MONDAY + 2, 20);
    win_puzzle(MONDAY + 2);
    assert_int_equal(streak(), 3);

    // On Wednesday morning here, Tuesday has yet to end in UTC.
    begin(SYDNEY, MONDAY + 2, 8);
    add_old_run(MONDAY - 3);
    add_old_run(MONDAY - 1);
    add_old_run(MONDAY);
    assert_int_equal(streak(), 2);
    win_puzzle(MONDAY + 2);
    assert_int_equal(streak(), 3);
    set_clock(MONDAY + 4, 8);
    assert_int_equal(streak(), 0);
}

static void a_parked_puzzle_goes_on_before_the_generator_has_loaded(void **state) {
    (void)state;
    begin(0, MONDAY, 12);
    driver_follow("level=daily");
    solve(3);
    driver_reload("");
    app_do(app, ACTION_CONTINUE);
    assert_string_equal(app_identity(app)->level_id, "daily-2027-01-04");
    equip();
    solve(UINT32_MAX);
    assert_int_equal(medal_of(DAILY_PUZZLE + MONDAY), MEDAL_GOLD);
    assert_int_equal(app_link_to_share(app), LINK_SEED);
    assert_string_equal(driver_link(LINK_SEED).start, "level=daily-2027-01-04");
}

static void another_board_with_the_seed_of_a_daily_puzzle_earns_nothing(void **state) {
    (void)state;
    begin(0, MONDAY, 12);
    char text[LEVEL_HEADER_SIZE];
    snprintf(text, sizeof text, "kind: puzzle\nseed: %d\n\n>>@*\n....\n....\n....\n",
             DAILY_PUZZLE + MONDAY);
    assert_int_equal(app_open_level_text(app, span_of(text), false, NULL), OURO_OK);
    solve(UINT32_MAX);
    assert_int_equal(play->runner.game.status, OURO_WON);
    assert_null(statistics_of_day(&profile, DAILY_PUZZLE + MONDAY).best);
    assert_int_equal(app_open_level(app, span_of("daily-2027-01-06")), OURO_LEVEL_UNKNOWN);
}

static void the_marks_never_change(void **state) {
    (void)state;
    uint32_t checksum = 0;
    for (uint32_t date = MONDAY; date < MONDAY + 100; date++) {
        for (Medal medal = MEDAL_BRONZE; medal <= MEDAL_GOLD; medal++) {
            checksum = 31 * (31 * checksum + daily_mark(date, medal)) +
                       daily_mark(DAILY_MIX + date, medal);
        }
    }
    assert_int_equal(checksum, 0xD47BA14E);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(trying_every_move_finds_the_same_minimum_for_each_idea),
        cmocka_unit_test(monday_morning_and_tuesday_evening_in_california_are_two_days),
        cmocka_unit_test(a_streak_takes_a_medal_won_unaided_on_its_own_day),
        cmocka_unit_test(the_game_of_another_date_says_so),
        cmocka_unit_test(a_puzzle_begun_before_midnight_counts_though_a_move_is_undone_after_it),
        cmocka_unit_test(a_streak_of_utc_days_goes_on_in_any_time_zone),
        cmocka_unit_test(a_parked_puzzle_goes_on_before_the_generator_has_loaded),
        cmocka_unit_test(another_board_with_the_seed_of_a_daily_puzzle_earns_nothing),
        cmocka_unit_test(the_marks_never_change),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
