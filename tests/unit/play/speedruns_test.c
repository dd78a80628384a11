// The clock, splits and goals, and what a friend's link says there is to beat.
#include "support/driver.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

static void dawdle(void) {
    for (const char *key = "ULDR"; *key; key++) {
        driver_press(0, (const char[]){*key, '\0'});
        driver_wait(play->runner.game.interval_ms);
    }
}

static void the_clock_shows_hundredths_of_game_time(void **state) {
    (void)state;
    Message clock;
    message_say_time(&clock, ouro_mode_info(OURO_MODE_CLASSIC), 67359);
    assert_int_equal(clock.values[0].number, 1);
    assert_int_equal(clock.values[1].number, 0);
    assert_int_equal(clock.values[2].number, 735);
    driver_open("seed=1");
    dawdle();
    app_pause(app);
    driver_wait(5000);
    assert_string_equal(driver_hud()->stats[2].label, "stat.time");
    assert_int_equal(driver_hud()->stats[2].value.values[2].number,
                     play->runner.game.elapsed_ms / 10);
}

static void a_goal_is_ranked_by_time_and_split_against_the_best(void **state) {
    (void)state;
    driver_open("seed=1&size=10x10&goal=26");
    dawdle();
    driver_score(26);
    assert_true(play->runner.game.status == OURO_WON && app_is_new_best(app));
    assert_int_equal(driver_hud()->split_count, 2);
    assert_string_equal(driver_hud()->splits[0].lead.key, "");
    Splits first = play->runner.splits;

    driver_reload("seed=1&size=10x10&goal=26");
    driver_score(25);
    int32_t lead_ms = (int32_t)first.at_ms[1] - (int32_t)play->runner.game.elapsed_ms;
    const Message *badge = driver_badge(lead_ms >= 0 ? "badge.ahead" : "badge.behind");
    assert_int_equal(badge->values[0].number, (lead_ms < 0 ? -lead_ms : lead_ms) / 10);

    // A reload keeps both the splits and what they are measured against.
    driver_reload("");
    app_do(app, ACTION_CONTINUE);
    assert_non_null(driver_badge(lead_ms >= 0 ? "badge.ahead" : "badge.behind"));
    driver_score(26);
    bool quicker = play->runner.game.elapsed_ms < first.at_ms[SPLIT_FINISH];
    assert_int_equal(app_is_new_best(app), quicker);
    assert_int_equal(driver_hud()->splits[1].ahead, quicker);
}

static void a_goal_that_is_missed_sets_no_best(void **state) {
    (void)state;
    driver_open("seed=1&goal=25");
    driver_score(3);
    driver_finish();
    assert_null(profile_best(&profile, app_key(app)));
    assert_string_equal(driver_hud()->note.key, "result.short");
}

static void the_full_board_is_the_last_split(void **state) {
    (void)state;
    driver_open("seed=1&size=6x6");
    driver_score(33);
    assert_int_equal(driver_hud()->split_count, 2);
    assert_string_equal(driver_hud()->splits[1].label.key, "split.full");
}

static void a_friend_sees_the_senders_name_and_time(void **state) {
    (void)state;
    for (LinkKind kind = LINK_GHOST; kind <= LINK_SEED; kind++) {
        driver_open("seed=1&goal=2");
        profile_set(&profile, span_of(SENDER_NAME_SETTING), span_of("Zoë & <سام>"));
        driver_score(2);
        uint32_t time_ms = play->runner.game.elapsed_ms;
        driver_open(driver_link(kind).start);
        const Message *note = &driver_hud()->note;
        assert_string_equal(note->key, "sender.time");
        assert_string_equal(note->values[1].text, "Zoë & <سام>");
        assert_int_equal(app_source(app)->to_beat.time_ms, time_ms);

        driver_score(1);
        driver_reload("");
        app_do(app, ACTION_CONTINUE);
        assert_string_equal(app_source(app)->to_beat.sender, "Zoë & <سام>");
        assert_null(strstr(driver_link(kind).start, "from=")); // the friend has chosen no name
    }
}

static void a_name_is_cut_between_characters_and_cannot_change_the_text_around_it(void **state) {
    (void)state;
    ScoreToBeat to_beat = {0};
    char name[200];
    snprintf(name, sizeof name, "  A\x1B\n%c%c%cn\xFF\xC0\x80n", 0xE2, 0x80, 0xAE);
    score_to_beat_set_sender(&to_beat, span_of(name));
    assert_string_equal(to_beat.sender, "Ann");
    score_to_beat_set_sender(&to_beat, span_of("a🐍🐍🐍🐍🐍🐍🐍🐍🐍🐍🐍🐍🐍"));
    assert_string_equal(to_beat.sender, "a🐍🐍🐍🐍🐍🐍🐍🐍🐍🐍🐍");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_clock_shows_hundredths_of_game_time),
        cmocka_unit_test(a_goal_is_ranked_by_time_and_split_against_the_best),
        cmocka_unit_test(a_goal_that_is_missed_sets_no_best),
        cmocka_unit_test(the_full_board_is_the_last_split),
        cmocka_unit_test(a_friend_sees_the_senders_name_and_time),
        cmocka_unit_test(a_name_is_cut_between_characters_and_cannot_change_the_text_around_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
