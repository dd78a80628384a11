// Melee at one screen: who sits where, and what each is told.
#include "support/driver.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

static void start_moving(void) {
    app_do(app, ACTION_PAUSE);
    driver_wait(PACE_COUNTDOWN_MS + 10);
    assert_true(play->runner.game.steps > 0);
}

static void go_straight_until_out(void) {
    for (int frame = 0; play->runner.game.snakes[0].length > 0; frame++) {
        assert_in_range(frame, 0, 1000);
        driver_wait(10);
    }
}

static void one_person_meets_three_computers_on_a_board_that_grows(void **state) {
    (void)state;
    driver_open("mode=melee");
    assert_int_equal(play->runner.game.snake_count, 4);
    assert_int_equal(runner_people(&play->runner), 1);
    assert_int_equal(play->runner.game.rules.width, ouro_melee_side(4));
    driver_choose("snakes", "8");
    assert_int_equal(play->runner.game.rules.width, ouro_melee_side(8));
    app_limit_side(app, 20);
    assert_int_equal(play->runner.game.rules.width, 19);
    app_limit_side(app, 3);
    assert_int_equal(play->runner.game.rules.width, 11);
    driver_choose("size", "11x11");
    driver_reload("mode=melee");
    assert_int_equal(play->runner.game.snake_count, 8);
    assert_int_equal(play->runner.game.rules.width, 11);

    driver_open(driver_link(LINK_SEED).start);
    assert_int_equal(play->runner.game.rules.width, 11);
}

static void each_person_steers_one_seat_and_a_player_too_many_none(void **state) {
    (void)state;
    driver_open("mode=melee&snakes=5&people=3&opponent=medium&seed=4");
    assert_int_equal(runner_people(&play->runner), 7);
    assert_int_equal(play->runner.seats[4].difficulty, OURO_DIFFICULTY_MEDIUM);
    driver_press(3, "U");
    assert_int_equal(play->runner.state, PLAY_READY);

    // A stacked snake may set off backward too.
    OuroDirection ways[3];
    for (int seat = 0; seat < 3; seat++) {
        ways[seat] = ouro_opposite(play->runner.game.snakes[seat].heading);
        app_press(app, seat, ways[seat]);
    }
    driver_wait(PACE_COUNTDOWN_MS + 10);
    for (int seat = 0; seat < 3; seat++) {
        assert_int_equal(play->runner.game.snakes[seat].heading, ways[seat]);
    }

    driver_open("mode=melee&snakes=2&people=8");
    assert_int_equal(runner_people(&play->runner), 3);
}

static void a_persons_reversal_is_ignored(void **state) {
    (void)state;
    driver_open("mode=melee&seed=4");
    start_moving();
    OuroDirection heading = play->runner.game.snakes[0].heading;
    app_press(app, 0, ouro_opposite(heading));
    driver_wait(play->runner.game.interval_ms);
    assert_true(play->runner.game.snakes[0].length > 0);
    assert_int_equal(play->runner.game.snakes[0].heading, heading);
}

static void the_standings_name_every_seat_and_mark_ones_own(void **state) {
    (void)state;
    driver_open("mode=melee&snakes=8&seed=4");
    const Hud *hud = driver_hud();
    assert_int_equal(hud->standing_count, 8);
    assert_string_equal(hud->standings[0].name.key, "stat.you");
    assert_string_equal(hud->standings[7].name.key, "snake.7");
    assert_true(hud->standings[0].mine && !hud->standings[1].mine);

    start_moving();
    go_straight_until_out();
    hud = driver_hud();
    int alive = 0;
    for (int seat = 0; seat < 8; seat++) {
        alive += hud->standings[seat].alive;
    }
    assert_true(!hud->standings[0].alive && hud->standings[0].health == 0);
    assert_int_equal(ouro_seat_place(&app_runner(app)->game, 0), alive + 1);
    assert_int_equal(driver_badge("badge.out")->values[0].number, alive + 1);

    driver_open("mode=melee&people=2");
    assert_string_equal(driver_hud()->standings[1].name.key, "snake.player");
    assert_int_equal(driver_hud()->standings[1].name.values[0].number, 2);
}

static void a_round_without_people_is_hurried_and_leaving_it_is_a_defeat(void **state) {
    (void)state;
    driver_open("mode=melee&snakes=8&seed=4");
    start_moving();
    go_straight_until_out();
    uint32_t steps = play->runner.game.steps;
    driver_wait(play->runner.game.interval_ms);
    assert_in_range(play->runner.game.steps - steps, 5, 7);

    app_do(app, ACTION_RESTART);
    assert_int_equal(profile.run_count, 1);
    assert_string_equal(hud_result_of(&profile.runs[0]).key, "run.lost");
    assert_false(app_can(app, ACTION_CONTINUE));
    assert_int_equal(app_open_run(app, &profile.runs[0], false), OURO_OK);
}

static void a_round_left_in_one_window_is_over_in_another(void **state) {
    (void)state;
    static char link[1024];
    static char left[1024];
    driver_open("mode=melee&snakes=8&seed=4");
    start_moving();
    go_straight_until_out();
    snprintf(link, sizeof link, "%s", driver_link(LINK_RESUME).start);
    app_do(app, ACTION_RESTART);
    snprintf(left, sizeof left, "%s", driver_saved().start);

    driver_open(link);
    assert_int_equal(save_merge(&profile, span_of(left), NULL), OURO_OK);
    driver_wait(0);
    assert_int_equal(play->runner.state, PLAY_READY);
    assert_string_equal(driver_hud()->note.key, "state.finished_elsewhere");
}

static void a_parked_melee_comes_back_with_its_own_players(void **state) {
    (void)state;
    driver_open("mode=melee&snakes=5&people=2&opponent=medium&respawn=on&seed=4");
    start_moving();
    uint32_t checksum = ouro_game_checksum(&play->runner.game);
    driver_reload("mode=classic");
    app_do(app, ACTION_CONTINUE);
    assert_int_equal(ouro_game_checksum(&play->runner.game), checksum);
    assert_int_equal(runner_people(&play->runner), 3);
    assert_int_equal(play->runner.seats[2].difficulty, OURO_DIFFICULTY_MEDIUM);
}

static void with_respawn_nobody_waits_and_the_clock_ends_it(void **state) {
    (void)state;
    driver_open("mode=melee&respawn=on&seed=4");
    start_moving();
    go_straight_until_out();
    assert_non_null(driver_badge("badge.respawning"));
    driver_wait(2000);
    assert_true(play->runner.game.snakes[0].length > 0);
    driver_finish();
    assert_in_range(play->runner.game.elapsed_ms, 90000, 90000 + play->runner.game.interval_ms);
    assert_string_equal(driver_hud()->headline.key, "match.computer");
    assert_string_equal(driver_hud()->detail.key, "result.place");
    assert_null(profile_best(&profile, profile.runs[0].key));
}

static void constrictor_speaks_of_neither_health_nor_food(void **state) {
    (void)state;
    driver_open("mode=melee&ruleset=constrictor&respawn=on&seed=4");
    assert_string_equal(driver_hud()->note.key, "goal.knockouts");
    start_moving();
    assert_int_equal(driver_hud()->standings[0].health, HUD_NO_HEALTH);
    assert_null(driver_badge("badge.hungry"));
    go_straight_until_out();
    assert_non_null(driver_badge("badge.respawning"));
}

static bool menu_shows(const char *name) {
    OptionRow rows[OPTION_MAX_ROWS];
    Options options = app_options(app);
    bool shown = false;
    for (int row = options_menu(&options, rows) - 1; row >= 0; row--) {
        shown |= strcmp(rows[row].name, name) == 0;
    }
    return shown;
}

static void the_menu_hides_what_has_no_effect(void **state) {
    (void)state;
    driver_open("mode=melee");
    assert_true(menu_shows("rounds") && menu_shows("opponent") && menu_shows("people"));
    driver_choose("respawn", "on");
    driver_choose("people", "4");
    assert_false(menu_shows("rounds") || menu_shows("opponent"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_person_meets_three_computers_on_a_board_that_grows),
        cmocka_unit_test(each_person_steers_one_seat_and_a_player_too_many_none),
        cmocka_unit_test(a_persons_reversal_is_ignored),
        cmocka_unit_test(the_standings_name_every_seat_and_mark_ones_own),
        cmocka_unit_test(a_round_without_people_is_hurried_and_leaving_it_is_a_defeat),
        cmocka_unit_test(a_round_left_in_one_window_is_over_in_another),
        cmocka_unit_test(a_parked_melee_comes_back_with_its_own_players),
        cmocka_unit_test(with_respawn_nobody_waits_and_the_clock_ends_it),
        cmocka_unit_test(constrictor_speaks_of_neither_health_nor_food),
        cmocka_unit_test(the_menu_hides_what_has_no_effect),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
