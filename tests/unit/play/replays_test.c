// Watching, racing, sharing and coming back to games.
#include "play/game/viewer.h"
#include "support/driver.h"
#include "support/games.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

static OuroGame finished_game(const char *query, uint32_t score) {
    driver_open(query);
    driver_score(score);
    driver_finish();
    return play->runner.game;
}

static OuroError open_link(const char *link) {
    Span bad_name;
    return app_open_link(app, span_of(link), &bad_name);
}

static void a_replay_plays_pauses_steps_and_seeks_and_records_nothing(void **state) {
    (void)state;
    OuroGame end = finished_game("seed=1", 5);
    app_do(app, ACTION_WATCH);
    driver_wait(1000);
    driver_press(0, "UL");
    OuroGame middle = play->runner.game;
    driver_finish();
    assert_same_game(&play->runner.game, &end);

    app_seek(app, middle.steps + 1);
    app_do(app, ACTION_STEP_BACK);
    driver_wait(1000);
    assert_same_game(&play->runner.game, &middle);
    app_do(app, ACTION_STEP_FORWARD);
    assert_int_equal(play->runner.game.steps, middle.steps + 1);
    app_seek(app, UINT32_MAX);
    assert_same_game(&play->runner.game, &end);
    app_do(app, ACTION_RESTART);
    assert_int_equal(profile.run_count, 1);
}

static void the_review_shows_the_last_seconds_slowly(void **state) {
    (void)state;
    OuroGame end = finished_game("seed=1", 5);
    app_do(app, ACTION_REVIEW);
    assert_in_range(end.elapsed_ms - play->runner.game.elapsed_ms, 1800, 2000);
    driver_wait(6000);
    assert_int_equal(play->runner.state, PLAY_PLAYING);
    driver_wait(2000);
    assert_int_equal(play->runner.state, PLAY_OVER);
}

static void the_last_way_out_is_before_the_dead_end_was_entered(void **state) {
    (void)state;
    driver_open("");
    app_choose_maze(app,
                    span_of(".....####\n"
                            ">>@......\n"
                            ".....####\n"
                            ".........\n"
                            ".........\n"),
                    NULL);
    driver_press(0, "R");
    driver_finish();
    app_do(app, ACTION_WAY_OUT);
    assert_int_equal(play->runner.game.steps, 2);
    assert_true(viewer_shows_way_out(play));
    assert_int_equal(play->advice.verdicts[OURO_RIGHT], OURO_VERDICT_TRAP);
}

static void playing_on_is_practice_and_leaves_a_sound_replay(void **state) {
    (void)state;
    finished_game("seed=1", 3);
    app_do(app, ACTION_WAY_OUT);
    app_do(app, ACTION_PLAY_ON);
    assert_int_equal(play->runner.state, PLAY_PAUSED);
    driver_press(0, "U");
    driver_finish();
    OuroGame end = play->runner.game;
    assert_true(profile.runs[1].assisted);
    assert_int_equal(app_open_run(app, &profile.runs[1], false), OURO_OK);
    driver_finish();
    assert_same_game(&play->runner.game, &end);
}

static void a_ghost_keeps_pace_and_gives_splits(void **state) {
    (void)state;
    finished_game("seed=1", 11);
    app_do(app, ACTION_NEW_GAME);
    app_do(app, ACTION_RACE_BEST);
    assert_int_equal(play->runner.replay.setup.seed, 1);
    driver_score(10);
    assert_same_game(&play->ghost.game, &play->runner.game);
    assert_true(play_shows_split(play, SPLIT_EARLY));
    assert_int_equal(play->runner.splits.at_ms[SPLIT_EARLY], play->runner.game.elapsed_ms);
    assert_int_equal(play->rival_splits.at_ms[SPLIT_EARLY], play->runner.game.elapsed_ms);

    app_do(app, ACTION_RESTART);
    assert_int_equal(play->ghost.game.steps, 0);
    assert_false(play_shows_split(play, SPLIT_EARLY));
    app_do(app, ACTION_NEW_GAME);
    assert_false(play->has_ghost);
}

static void a_link_survives_a_mail_program(void **state) {
    (void)state;
    OuroGame end = finished_game("seed=1&maze=pillars", 2);
    Span link = driver_link(LINK_REPLAY);
    static char mailed[4096];
    Text text = text_in(mailed, sizeof mailed);
    text_add(&text, "  <https://example.org/ouro/?lang=fr#");
    for (size_t index = 0; index < link.length; index++) {
        text_add(&text, index % 30 == 3 ? "\r\n> " : index % 30 == 20 ? "%20%0A" : "");
        text_add_char(&text, link.start[index]);
    }
    text_add(&text, ">. \n");
    driver_open(mailed);
    driver_finish();
    assert_same_game(&play->runner.game, &end);
}

static void a_file_holds_the_bytes_or_a_link(void **state) {
    (void)state;
    OuroGame end = finished_game("seed=1", 2);
    static char file[1024];
    Span bytes = app_write_file(app);
    memcpy(file, bytes.start, bytes.length);
    assert_int_equal(app_open_file(app, (Span){file, bytes.length}), OURO_OK);

    snprintf(file, sizeof file, "\xEF\xBB\xBFhttps://example.org/?a=b#%s\r\n",
             driver_link(LINK_GHOST).start);
    driver_open("");
    assert_int_equal(app_open_file(app, span_of(file)), OURO_OK);
    driver_finish();
    assert_same_game(&play->runner.game, &end);
    assert_int_equal(app_open_file(app, span_of("a=b\nhello")), OURO_REPLAY_NOT_A_REPLAY);
}

static void a_bad_link_is_named_and_leaves_the_game_alone(void **state) {
    (void)state;
    finished_game("seed=1", 2);
    char cut[64] = "";
    memcpy(cut, driver_link(LINK_REPLAY).start, sizeof cut - 1);
    app_do(app, ACTION_RESTART);
    driver_score(1);
    OuroGame before = play->runner.game;
    assert_int_equal(open_link(cut), OURO_REPLAY_TRUNCATED);
    assert_int_equal(open_link("mode=reverse&size=1x1"), OURO_BAD_SIZE);
    assert_int_equal(open_link("daily=2999-01-01"), OURO_BAD_VALUE);
    assert_int_equal(open_link("?lang=ar&utm_source=x"), OURO_OK);
    assert_same_game(&play->runner.game, &before);
    assert_int_equal(app_options(app).mode, OURO_MODE_CLASSIC);
}

static void a_seed_link_gives_the_same_game_whatever_the_friend_has_chosen(void **state) {
    (void)state;
    OuroGame end = finished_game("seed=77&size=12x12", 2);
    char expected[64];
    snprintf(expected, sizeof expected, "mode=classic&size=12x12&seed=77&beat=%u", end.score);
    assert_string_equal(driver_link(LINK_SEED).start, expected);
    driver_open("foods=5&wrap");
    open_link(expected);
    assert_true(ouro_rules_equal(&play->runner.game.rules, &end.rules));
    assert_int_equal(app_source(app)->to_beat.score, end.score);
    app_do(app, ACTION_NEW_GAME);
    assert_int_equal(play->runner.game.rules.foods, 5);
}

static void a_game_under_way_comes_back_paused_in_every_mode(void **state) {
    (void)state;
    const char *queries[] = {"", "daily", "mode=reverse", "mode=challenge",
                             "mode=feast&opponent=hard"};
    for (int index = 0; index < 5; index++) {
        driver_open(queries[index]);
        assert_int_equal(driver_link(LINK_RESUME).length, 0);
        driver_press(0, "R");
        driver_wait(runner_mode(&play->runner)->seats > 1 ? 2000 : 400);
        OuroGame before = play->runner.game;
        char key[OPTIONS_KEY_SIZE];
        memcpy(key, app_key(app), sizeof key);
        SeatSource rival = play->runner.seats[1].source;

        driver_open(driver_link(LINK_RESUME).start);
        driver_wait(5000);
        assert_int_equal(play->runner.state, PLAY_PAUSED);
        assert_same_game(&play->runner.game, &before);
        assert_string_equal(app_key(app), key);
        assert_int_equal(play->runner.seats[1].source, rival);
        assert_false(app_is_practice(app));
    }
}

static void a_race_from_a_link_comes_back_with_its_ghost(void **state) {
    (void)state;
    finished_game("seed=1", 3);
    char race[256];
    snprintf(race, sizeof race, "%s", driver_link(LINK_GHOST).start);
    driver_open(race);
    driver_score(2);
    Span resume = driver_link(LINK_RESUME);
    driver_open(race);
    open_link(resume.start);
    assert_int_equal(play->runner.game.score, 2);
    assert_true(play->has_ghost);
    assert_same_game(&play->ghost.game, &play->runner.game);
}

static void an_offered_seed_serves_one_challenge(void **state) {
    (void)state;
    const uint64_t seed = UINT64_MAX;
    driver_open("mode=challenge");
    app_offer_seed(app, &seed);
    assert_true(play->runner.replay.setup.seed == seed);
    driver_press(0, "U");
    driver_wait(10);
    app_do(app, ACTION_RESTART);
    assert_true(play->runner.replay.setup.seed != seed);
}

static void a_link_opens_with_what_a_message_adds_but_not_with_damage(void **state) {
    (void)state;
    const char *const additions[] = {
        ".",        ")!", " Sent from my phone", ".\n\nSent from my phone",
        "\nThanks", "?",  " 2 can play at that"};
    OuroGame end = finished_game("seed=1", 2);
    char replay[256];
    char message[512];
    Span bad_name;
    snprintf(replay, sizeof replay, "%s", driver_link(LINK_REPLAY).start);
    for (size_t index = 0; index < sizeof additions / sizeof *additions; index++) {
        snprintf(message, sizeof message, "Try https://x.org/#seed=7&beat=31%s", additions[index]);
        driver_open(message);
        assert_int_equal(app_source(app)->to_beat.score, 31);
        snprintf(message, sizeof message, "#daily%s", additions[index]);
        assert_int_equal(app_open_text(app, span_of(message), &bad_name), OURO_OK);
        assert_int_equal(app_source(app)->kind, SOURCE_TODAY);
        snprintf(message, sizeof message, "%s%s", replay + strlen("replay="), additions[index]);
        assert_int_equal(app_open_text(app, span_of(message), &bad_name), OURO_OK);
        assert_int_equal(play->runner.replay.steps, end.steps);
    }
    driver_open("#seed=12\r\n> 34\r\n> Bye");
    assert_int_equal(play->runner.replay.setup.seed, 1234);

    assert_int_equal(open_link("#seed=7&beat=3x1."), OURO_BAD_VALUE);
    assert_int_equal(open_link("#size=9x9 &seed=abc and more"), OURO_BAD_SEED);
    assert_int_equal(app_open_text(app, span_of("hello"), &bad_name), OURO_REPLAY_NOT_A_REPLAY);
    snprintf(message, sizeof message, "%.*s Sent from my phone", (int)strlen(replay) - 4, replay);
    assert_int_equal(open_link(message), OURO_REPLAY_DAMAGED);
}

static void a_links_options_stay_when_one_is_changed(void **state) {
    (void)state;
    driver_open("#size=12x12&wrap=on&seed=7&beat=3");
    assert_true(app_source(app)->linked);
    app_do(app, ACTION_RESTART);
    assert_true(app_source(app)->linked);
    app_choose(app, span_of("foods"), span_of("3"));
    assert_string_equal(app_key(app), "mode=classic&size=12x12&wrap=on&foods=3");
    assert_false(app_source(app)->linked);
    driver_reload("");
    assert_string_equal(app_key(app), "mode=classic&foods=3");
}

static void a_daily_game_stays_that_days_however_it_is_raced(void **state) {
    (void)state;
    const char *key = "mode=classic&daily=2026-01-29";
    finished_game("daily=2026-01-29", 1);
    app_do(app, ACTION_NEW_GAME);
    app_open_run(app, &profile.runs[0], false);
    app_do(app, ACTION_RACE);
    assert_string_equal(app_key(app), key);
    driver_score(2);
    driver_finish();
    driver_open(driver_link(LINK_GHOST).start);
    assert_string_equal(app_key(app), key);
    driver_score(3);
    driver_finish();
    assert_null(profile_best(&profile, "mode=classic"));
}

static void seeking_among_snapshots_gives_the_positions_that_were_played(void **state) {
    (void)state;
    static OuroGame played[3];
    driver_open("seed=1&size=10x10&strategy=cycle");
    app_do(app, ACTION_AUTOPILOT);
    for (int index = 0; index < 3; index++) {
        driver_wait(70000);
        ouro_game_copy(&played[index], &play->runner.game);
    }
    driver_finish();
    app_do(app, ACTION_WATCH);
    for (int index = 2; index >= 0; index--) {
        app_seek(app, played[index].steps + 1);
        app_do(app, ACTION_STEP_BACK);
        assert_same_game(&play->runner.game, &played[index]);
    }
    assert_true(played[2].steps > 1000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_replay_plays_pauses_steps_and_seeks_and_records_nothing),
        cmocka_unit_test(the_review_shows_the_last_seconds_slowly),
        cmocka_unit_test(the_last_way_out_is_before_the_dead_end_was_entered),
        cmocka_unit_test(playing_on_is_practice_and_leaves_a_sound_replay),
        cmocka_unit_test(a_ghost_keeps_pace_and_gives_splits),
        cmocka_unit_test(a_link_survives_a_mail_program),
        cmocka_unit_test(a_file_holds_the_bytes_or_a_link),
        cmocka_unit_test(a_bad_link_is_named_and_leaves_the_game_alone),
        cmocka_unit_test(a_seed_link_gives_the_same_game_whatever_the_friend_has_chosen),
        cmocka_unit_test(a_game_under_way_comes_back_paused_in_every_mode),
        cmocka_unit_test(a_race_from_a_link_comes_back_with_its_ghost),
        cmocka_unit_test(an_offered_seed_serves_one_challenge),
        cmocka_unit_test(a_link_opens_with_what_a_message_adds_but_not_with_damage),
        cmocka_unit_test(a_links_options_stay_when_one_is_changed),
        cmocka_unit_test(a_daily_game_stays_that_days_however_it_is_raced),
        cmocka_unit_test(seeking_among_snapshots_gives_the_positions_that_were_played),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
