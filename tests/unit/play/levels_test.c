// Levels and puzzles as they are played: stars, the way on, undo and hints.
#include "levels/pack.h"
#include "support/driver.h"
#include "support/hints.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

// RR wins at once, and the long way round takes four moves.
static const char corridor[] = "name: <b>Hall</b>\nkind: puzzle\nstars: 4 2\n"
                               "......\n>>@.*.\n......\n......\n";

static void move(const char *keys) {
    for (; *keys; keys++) {
        driver_press(0, (const char[]){*keys, '\0'});
        driver_wait(0);
    }
}

static void solve(uint32_t moves) {
    for (; moves > 0 && play->runner.state != PLAY_OVER; moves--) {
        app_press(app, 0, hint_for(&play->runner.game));
        driver_wait(0);
    }
}

static void act(Action action) {
    assert_true(app_can(app, action));
    app_do(app, action);
    driver_wait(0);
}

static void open_corridor(bool trial) {
    assert_int_equal(app_open_level_text(app, span_of(corridor), trial, NULL), OURO_OK);
}

static void a_won_level_earns_stars_and_offers_the_next(void **state) {
    (void)state;
    driver_open("level=Meadow");
    assert_string_equal(driver_hud()->headline.key, "level.meadow");
    assert_false(app_can(app, ACTION_NEXT));
    driver_score(play->runner.game.rules.goal);
    int stars = level_stars(app_level(app), &play->runner.game);
    assert_in_range(stars, 1, 3);
    assert_int_equal(driver_hud()->stars, stars);
    assert_false(app_can(app, ACTION_SKIP));
    act(ACTION_NEXT);
    assert_string_equal(app_identity(app)->level_id, "orchard");

    driver_reload("");
    assert_int_equal(stars_earned(&profile.stars, span_of("meadow")), stars);
    assert_null(profile_best(&profile, "mode=classic&goal=10"));
}

static void skipping_leads_through_each_kind_to_its_end_and_earns_nothing(void **state) {
    (void)state;
    int shipped = 0;
    PackEntry entry;
    for (Span rest = shipped_pack(); pack_next(&rest, &entry);) {
        shipped++;
    }
    for (int puzzles = 0; puzzles < 2; puzzles++) {
        driver_open(puzzles ? "level=nook" : "level=meadow");
        for (shipped--; app_can(app, ACTION_SKIP); shipped--) {
            act(ACTION_SKIP);
            assert_int_equal(level_is_puzzle(app_level(app)), puzzles);
        }
        assert_int_equal(profile.stars.count + profile.run_count, 0);
    }
    assert_int_equal(shipped, 0);
}

static void help_earns_no_stars_and_a_coach_must_be_asked_for(void **state) {
    (void)state;
    driver_open("coach=on&level=meadow");
    assert_false(play->coached);
    act(ACTION_AUTOPILOT);
    driver_finish();
    assert_int_equal(app_stars(app), 0);
    assert_string_equal(driver_hud()->detail.key, "result.no_stars");
    assert_int_equal(stars_earned(&profile.stars, span_of("meadow")), 0);
}

static void a_puzzle_moves_only_on_a_key(void **state) {
    (void)state;
    driver_open("");
    open_corridor(false);
    move("U");
    driver_wait(60000);
    move("D"); // a reversal
    assert_int_equal(play->runner.game.steps, 1);
    assert_true(play->runner.state == PLAY_PLAYING && !runner_is_animating(&play->runner));
    assert_false(app_can(app, ACTION_AUTOPILOT));
    move("RRD");
    assert_int_equal(app_stars(app), 2);
}

static void a_puzzles_best_is_its_fewest_moves(void **state) {
    (void)state;
    driver_open("");
    open_corridor(false);
    move("URRD");
    act(ACTION_RESTART);
    move("RR");
    assert_true(app_is_new_best(app) && app_stars(app) == 3);
    act(ACTION_RESTART);
    move("URRRDL");
    assert_true(!app_is_new_best(app) && app_stars(app) == 1);
    assert_int_equal(profile_best(&profile, app_key(app))->score, 2);
    assert_int_equal(profile.stars.count, 0); // only shipped levels keep stars
}

static void undo_is_free_even_after_a_crash_or_a_reload(void **state) {
    (void)state;
    driver_open("level=nook");
    assert_false(app_can(app, ACTION_UNDO));
    move("D");
    assert_string_equal(driver_hud()->note.key, "result.undo_is_free");
    act(ACTION_UNDO);
    assert_int_equal(play->runner.state, PLAY_READY);
    assert_int_equal(profile.run_count, 0);

    solve(5);
    driver_reload("");
    act(ACTION_CONTINUE);
    act(ACTION_UNDO);
    act(ACTION_UNDO);
    driver_reload("");
    act(ACTION_CONTINUE);
    assert_int_equal(play->runner.game.steps, 3);
    solve(99);
    assert_int_equal(play->runner.game.steps, app_level(app)->three_stars);
    assert_int_equal(stars_earned(&profile.stars, span_of("nook")), 3);
    assert_false(app_can(app, ACTION_UNDO) || app_can(app, ACTION_CONTINUE));
}

static void a_hint_leaves_one_star_and_never_lowers_those_earned(void **state) {
    (void)state;
    driver_open("level=nook");
    solve(2);
    app_hint(app, OURO_UP);
    assert_non_null(driver_badge("hint.up"));
    act(ACTION_UNDO);
    assert_int_equal(play->hint, PLAY_NO_HINT);
    solve(99);
    assert_int_equal(stars_earned(&profile.stars, span_of("nook")), 1);
    assert_null(profile_best(&profile, app_key(app)));

    act(ACTION_RESTART);
    solve(99);
    act(ACTION_RESTART);
    app_hint(app, OURO_NO_INPUT);
    solve(99);
    assert_int_equal(app_stars(app), 1);
    assert_int_equal(stars_earned(&profile.stars, span_of("nook")), 3);
}

static void a_hint_is_not_forgotten_in_a_reload(void **state) {
    (void)state;
    driver_open("level=nook");
    solve(2);
    act(ACTION_PAUSE);
    app_hint(app, OURO_UP);
    driver_reload("");
    act(ACTION_CONTINUE);
    solve(99);
    assert_int_equal(app_stars(app), 1);
}

static void a_parked_game_is_offered_until_a_puzzles_first_move(void **state) {
    (void)state;
    driver_open("seed=1");
    driver_score(1);
    open_corridor(false);
    act(ACTION_PAUSE); // which starts it
    assert_true(play->runner.state == PLAY_PLAYING && app_can(app, ACTION_CONTINUE));
    assert_string_equal(driver_hud()->note.key, "state.ends_parked");
    move("R");
    assert_false(app_can(app, ACTION_CONTINUE));

    act(ACTION_PAUSE);
    assert_int_equal(app_open_run(app, &profile.runs[profile.run_count - 1], false), OURO_OK);
    act(ACTION_PLAY_ON);
    app_hint(app, OURO_RIGHT);
    assert_true(play->runner.state == PLAY_PLAYING && app_can(app, ACTION_CONTINUE));
}

static void a_try_that_crashed_here_and_went_on_elsewhere_is_offered(void **state) {
    (void)state;
    static char link[1024];
    static char elsewhere[1024];
    driver_open("");
    open_corridor(false);
    move("U");
    snprintf(link, sizeof link, "%s", driver_link(LINK_RESUME).start);
    move("RR");
    act(ACTION_PAUSE);
    snprintf(elsewhere, sizeof elsewhere, "%s", driver_saved().start);

    driver_open(link);
    move("U");
    assert_true(play->runner.state == PLAY_OVER && !app_can(app, ACTION_CONTINUE));
    assert_int_equal(save_merge(&profile, span_of(elsewhere), NULL), OURO_OK);
    act(ACTION_CONTINUE);
    assert_int_equal(play->runner.game.steps, 3);
}

static void a_trial_leaves_no_record_and_ends_no_parked_game(void **state) {
    (void)state;
    driver_open("seed=1");
    driver_score(1);
    open_corridor(true);
    assert_string_equal(driver_hud()->note.key, "");
    move("RR");
    assert_int_equal(app_stars(app), 3);
    assert_int_equal(profile.run_count, 1);
    act(ACTION_CONTINUE);
    assert_int_equal(play->runner.game.score, 1);
}

static void an_own_level_travels_in_a_link_and_through_a_reload_with_its_name(void **state) {
    (void)state;
    char key[OPTIONS_KEY_SIZE];
    driver_open("");
    open_corridor(false);
    snprintf(key, sizeof key, "%s", app_key(app));
    driver_open(driver_link(LINK_SEED).start);
    move("U");
    driver_reload("");
    act(ACTION_CONTINUE);
    assert_string_equal(app_key(app), key);
    assert_string_equal(driver_hud()->title.values[0].text, "<b>Hall</b>");
}

static void a_links_word_is_not_taken_for_the_level_that_a_game_is_of(void **state) {
    (void)state;
    static const char *const claims[] = {"source=level&level_id=nook",
                                         "source=level&level_id=n\xf3",
                                         "source=own_level&level_id=n\xf3"};
    char honest[512];
    char link[1024];
    driver_open("");
    open_corridor(false);
    move("R");
    snprintf(honest, sizeof honest, "%s", driver_link(LINK_RESUME).start);
    const char *source = strstr(honest, "source=");
    for (size_t index = 0; index < sizeof claims / sizeof *claims; index++) {
        snprintf(link, sizeof link, "%.*s%s%s", (int)(source - honest), honest, claims[index],
                 strstr(honest, "&drawn="));
        driver_open(link);
        move("R");
        assert_int_equal(play->runner.game.status, OURO_WON);
        assert_null(strstr(app_key(app), "level=n"));
        driver_reload("");
        assert_int_equal(stars_earned(&profile.stars, span_of("nook")), 0);
    }
}

static void a_level_that_is_unknown_or_broken_leaves_the_board(void **state) {
    (void)state;
    Span bad_name;
    OuroPlace place;
    driver_open("level=nook");
    assert_int_equal(app_open_link(app, span_of("#level=nowhere"), &bad_name), OURO_LEVEL_UNKNOWN);
    assert_int_equal(app_open_level_text(app, span_of("kind: riddle\n>>@.*\n"), false, &place),
                     OURO_LEVEL_BAD_KIND);
    assert_string_equal(app_identity(app)->level_id, "nook");
}

static void another_games_replay_can_be_raced_from_a_level(void **state) {
    (void)state;
    driver_open("seed=1");
    driver_score(1);
    driver_finish();
    driver_follow("level=meadow");
    assert_int_equal(app_open_run(app, &profile.runs[0], false), OURO_OK);
    act(ACTION_RACE);

    driver_follow("level=meadow");
    driver_score(1);
    driver_finish();
    act(ACTION_WATCH);
    act(ACTION_RACE);
    assert_string_equal(app_identity(app)->level_id, "meadow");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_won_level_earns_stars_and_offers_the_next),
        cmocka_unit_test(skipping_leads_through_each_kind_to_its_end_and_earns_nothing),
        cmocka_unit_test(help_earns_no_stars_and_a_coach_must_be_asked_for),
        cmocka_unit_test(a_puzzle_moves_only_on_a_key),
        cmocka_unit_test(a_puzzles_best_is_its_fewest_moves),
        cmocka_unit_test(undo_is_free_even_after_a_crash_or_a_reload),
        cmocka_unit_test(a_hint_leaves_one_star_and_never_lowers_those_earned),
        cmocka_unit_test(a_hint_is_not_forgotten_in_a_reload),
        cmocka_unit_test(a_parked_game_is_offered_until_a_puzzles_first_move),
        cmocka_unit_test(a_try_that_crashed_here_and_went_on_elsewhere_is_offered),
        cmocka_unit_test(a_trial_leaves_no_record_and_ends_no_parked_game),
        cmocka_unit_test(an_own_level_travels_in_a_link_and_through_a_reload_with_its_name),
        cmocka_unit_test(a_links_word_is_not_taken_for_the_level_that_a_game_is_of),
        cmocka_unit_test(a_level_that_is_unknown_or_broken_leaves_the_board),
        cmocka_unit_test(another_games_replay_can_be_raced_from_a_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
