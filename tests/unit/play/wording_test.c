// The words around the board are true, whoever played.
#include "support/driver.h"
#include "support/test.h"

static void only_the_player_is_told_you_win(void **state) {
    (void)state;
    driver_open("seed=1&size=4x4&beat=2");
    app_do(app, ACTION_AUTOPILOT);
    driver_finish();
    assert_string_equal(driver_hud()->headline.key, "result.autopilot_won");
    assert_null(driver_badge("badge.beaten"));
    app_do(app, ACTION_WATCH);
    driver_finish();
    assert_string_equal(driver_hud()->headline.key, "result.was_won");

    driver_open(driver_link(LINK_GHOST).start);
    assert_non_null(driver_badge("badge.assisted_ghost"));

    driver_open("mode=blockade&size=6x6&opponent=easy");
    app_do(app, ACTION_AUTOPILOT);
    assert_string_equal(driver_hud()->stats[0].label, "stat.player_1");
}

static void a_best_from_another_screen_shows_with_its_size(void **state) {
    (void)state;
    driver_open("mode=reverse");
    save_merge(&profile,
               span_of("ouro-save 1\nrun 1 mode=reverse&size=24x24 31 9 dead red own\n"
                       "run 2 mode=reverse&size=22x22&erratic=on 50 9 dead red own\nend"),
               NULL);
    const Message *best = &driver_hud()->stats[1].value;
    assert_int_equal(best->values[0].number, 31);
    assert_string_equal(best->values[1].text, "24×24");
    app_fit_screen(app, 24);
    assert_string_equal(driver_hud()->stats[1].value.key, "value.count");
    assert_int_equal(best->values[0].number, 31);
}

static void a_duels_record_says_who_won(void **state) {
    (void)state;
    Run run = {.key = "mode=feast&opponent=hard", .status = OURO_WON};
    assert_string_equal(hud_result_of(&run).key, "run.won");
    run = (Run){.key = "mode=feast&opponent=human", .status = OURO_DEAD};
    assert_string_equal(hud_result_of(&run).key, "run.player_won");
    assert_int_equal(hud_result_of(&run).values[0].number, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_player_is_told_you_win),
        cmocka_unit_test(a_best_from_another_screen_shows_with_its_size),
        cmocka_unit_test(a_duels_record_says_who_won),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
