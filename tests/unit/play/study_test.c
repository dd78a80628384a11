// Studying another's match in the viewer: where a finding leads, and playing on from there.
#include "engine/melee/hazards.h"
#include "play/game/viewer.h"
#include "replay/given.h"
#include "support/driver.h"
#include "support/test.h"
#include "view/scene.h"

enum {
    SLIDE_STEP = 2,
    MOVE_STEP = 5,
    LOSER = 1,
};

// Opens the file of a match between easy computers. A Melee is given, and has a map's hazards.
static void open_match(OuroModeId mode, OuroRuleset ruleset) {
    static OuroReplay replay;
    static uint8_t bytes[OURO_REPLAY_MAX_BYTES];
    OuroSetup setup = {.rules = ouro_default_rules(mode), .seed = 3};
    setup.rules.rounds = 1;
    setup.rules.ruleset = (uint8_t)ruleset;
    if (mode == OURO_MODE_MELEE) {
        setup.rules.snakes = 4;
    }
    OuroGame game;
    assert_int_equal(ouro_game_start(&game, &setup), OURO_OK);
    ouro_replay_begin(&replay, &setup);
    if (mode == OURO_MODE_MELEE) {
        ouro_hazard_map_open(&game);
        ouro_hazard_map_set(&game, ouro_cell_at(&game, 0, 0), 2);
        ouro_replay_begin_at(&replay, 0, &game);
        ouro_replay_rewind(&replay, &(OuroReplayCursor){0}, &game);
    }
    while (game.status == OURO_PLAYING) {
        OuroDirection inputs[OURO_SEAT_LIMIT];
        for (int seat = 0; seat < game.snake_count; seat++) {
            bool gives_up = seat == LOSER && game.steps >= MOVE_STEP;
            inputs[seat] =
                gives_up ? OURO_NO_INPUT : ouro_opponent_move(&game, seat, OURO_DIFFICULTY_EASY);
        }
        ouro_replay_record(&replay, &game, inputs);
    }
    driver_open("");
    Span file = {(const char *)bytes, ouro_replay_encode(&replay, bytes)};
    assert_int_equal(app_open_file(app, file), OURO_OK);
}

static void show_gradual_loss(OuroDirection way_out) {
    LossFinding slide = {LOSER,
                         FINDING_GRADUAL,
                         SLIDE_STEP,
                         .move_step = MOVE_STEP,
                         .played = OURO_NO_INPUT,
                         .better = way_out};
    app_do(app, ACTION_WAY_OUT);
    app_show_analysis(app, &(LossFindings){1, {slide}});
}

static void a_gradual_loss_shows_its_last_way_out_if_it_had_one(void **state) {
    (void)state;
    static Scene scene;
    open_match(OURO_MODE_MELEE, OURO_RULESET_STANDARD);
    show_gradual_loss(OURO_UP);
    assert_int_equal(play->runner.game.steps, MOVE_STEP);
    assert_string_equal(driver_hud()->note.key, "analysis.way_out");
    scene_of_play(&scene, play);
    assert_int_equal(scene.marks[scene.mark_count - 1].kind, MARK_HINT);

    open_match(OURO_MODE_MELEE, OURO_RULESET_STANDARD);
    show_gradual_loss(OURO_NO_INPUT);
    assert_int_equal(play->runner.game.steps, SLIDE_STEP);
    assert_string_equal(driver_hud()->note.key, "analysis.gradual");
}

static void assert_takes_the_losers_place(const OuroGame *studied) {
    const OuroGame *game = &play->runner.game;
    assert_int_equal(game->steps, studied->steps);
    assert_int_equal(runner_people(&play->runner), 1);
    assert_int_equal(play->runner.seats[1].difficulty, OURO_DIFFICULTY_CHAMPION);
    assert_int_equal(game->snakes[0].head, studied->snakes[LOSER].head);
    assert_int_equal(game->snakes[0].length, studied->snakes[LOSER].length);
    assert_int_equal(game->snakes[LOSER].head, studied->snakes[0].head);
    assert_int_equal(game->food_cells, studied->food_cells);
    OuroCell corner = ouro_cell_at(game, 0, 0);
    assert_int_equal(ouro_hazard_layers(game, corner), ouro_hazard_layers(studied, corner));
    assert_true(app_is_practice(app));
}

static void playing_on_takes_the_loser_and_playing_again_keeps_the_position(void **state) {
    (void)state;
    static const struct {
        OuroModeId mode;
        OuroRuleset ruleset;
    } matches[] = {{OURO_MODE_MELEE, OURO_RULESET_STANDARD},
                   {OURO_MODE_MELEE, OURO_RULESET_CONSTRICTOR},
                   {OURO_MODE_BLOCKADE, OURO_RULESET_STANDARD},
                   {OURO_MODE_FEAST, OURO_RULESET_STANDARD}};
    for (size_t index = 0; index < sizeof matches / sizeof *matches; index++) {
        open_match(matches[index].mode, matches[index].ruleset);
        show_gradual_loss(OURO_UP);
        app_do(app, ACTION_STEP_BACK);
        OuroGame studied = play->runner.game;
        app_do(app, ACTION_PLAY_ON);
        assert_takes_the_losers_place(&studied);

        app_do(app, ACTION_PAUSE);
        while (play->runner.game.steps == studied.steps) {
            driver_wait(10);
        }
        driver_reload("");
        app_do(app, ACTION_CONTINUE);
        assert_int_equal(play->runner.game.steps, studied.steps + 1);
        app_do(app, ACTION_RESTART);
        assert_takes_the_losers_place(&studied);
    }
}

static void playing_on_never_takes_a_snake_that_is_out(void **state) {
    (void)state;
    open_match(OURO_MODE_MELEE, OURO_RULESET_STANDARD);
    show_gradual_loss(OURO_UP);
    app_seek(app, play->runner.replay.steps - 1);
    assert_true(ouro_seat_is_out(&play->runner.game, LOSER));
    app_do(app, ACTION_PLAY_ON);
    assert_false(ouro_seat_is_out(&play->runner.game, 0));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_gradual_loss_shows_its_last_way_out_if_it_had_one),
        cmocka_unit_test(playing_on_takes_the_loser_and_playing_again_keeps_the_position),
        cmocka_unit_test(playing_on_never_takes_a_snake_that_is_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
