// Which keys are worth naming beside the board.
#include "term/pages/pages.h"

static void offer(Hints *hints, const Ui *ui, Action action) {
    if (app_can(ui->app, action)) {
        hints_add_control(hints, &ui->preferences.keys, CONTROL_ACTION + action);
    }
}

static void offer_pair(Hints *hints, const Ui *ui, Action first, Action second, const char *key) {
    const Keys *keys = &ui->preferences.keys;
    if (app_can(ui->app, first) || app_can(ui->app, second)) {
        hints_add(hints,
                  phrase_of("%s %s", keys_label(keys, CONTROL_ACTION + first).text,
                            keys_label(keys, CONTROL_ACTION + second).text)
                      .text,
                  say(key));
    }
}

// For an action whose usual name does not suit the moment.
static void offer_as(Hints *hints, const Ui *ui, Action action, const char *key) {
    hints_add(hints, keys_label(&ui->preferences.keys, CONTROL_ACTION + action).text, say(key));
}

static void offer_pause(Hints *hints, const Ui *ui) {
    bool running = app_runner(ui->app)->state == PLAY_PLAYING;
    offer_as(hints, ui, ACTION_PAUSE, running ? "action.pause" : "terminal.hint.resume");
}

static void offer_undo(Hints *hints, const Ui *ui) {
    if (app_can(ui->app, ACTION_UNDO)) {
        offer_as(hints, ui, ACTION_WAY_OUT, "action.undo");
    }
}

static void offer_way_out(Hints *hints, const Ui *ui) {
    if (app_can(ui->app, ACTION_WAY_OUT)) {
        bool is_match = runner_genre(app_runner(ui->app))->has_rival;
        offer_as(hints, ui, ACTION_WAY_OUT, is_match ? "action.analyse" : "action.way_out");
    }
}

static void offer_way_back(Hints *hints, const Ui *ui) {
    if (app_can(ui->app, ACTION_BACK)) {
        offer_as(hints, ui, ACTION_BACK, "action.back_to_result");
    }
}

static void offer_viewing(Hints *hints, const Ui *ui) {
    offer_pause(hints, ui);
    offer(hints, ui, ACTION_BACK);
    hints_add(hints, "←→", say("terminal.hint.step"));
    hints_add(hints, "0-9", say("terminal.hint.seek"));
    offer_pair(hints, ui, ACTION_SLOWER, ACTION_FASTER, "terminal.hint.speed");
    offer(hints, ui, ACTION_PLAY_ON);
    offer(hints, ui, ACTION_RACE);
    offer_way_out(hints, ui);
    hints_add_control(hints, &ui->preferences.keys, CONTROL_SHARE);
}

static void offer_afterwards(Hints *hints, const Ui *ui) {
    if (app_can(ui->app, ACTION_NEXT)) {
        hints_add(hints, say("terminal.key.enter"), say("action.next"));
    }
    offer_undo(hints, ui);
    offer(hints, ui, ACTION_RESTART);
    offer_way_back(hints, ui);
    offer(hints, ui, ACTION_SKIP);
    offer(hints, ui, ACTION_REVIEW);
    offer_way_out(hints, ui);
    offer(hints, ui, ACTION_WATCH);
    offer(hints, ui, app_can(ui->app, ACTION_RACE_BEST) ? ACTION_RACE_BEST : ACTION_RACE);
    hints_add_control(hints, &ui->preferences.keys, CONTROL_SHARE);
    offer(hints, ui, ACTION_NEW_GAME);
}

bool game_offers_coach(const Play *play) {
    return runner_genre(&play->runner)->has_coach && runner_is_steered(&play->runner);
}

static void offer_playing(Hints *hints, const Ui *ui) {
    const Play *play = app_play(ui->app);
    offer(hints, ui, ACTION_CONTINUE);
    offer_way_back(hints, ui);
    offer_undo(hints, ui);
    if (app_can_hint(ui->app)) {
        hints_add(hints, keys_label(&ui->preferences.keys, CONTROL_COACH).text, say("action.hint"));
    }
    if (play->runner.state != PLAY_READY) {
        if (!runner_genre(&play->runner)->waits || play->runner.state == PLAY_PAUSED) {
            offer_pause(hints, ui);
        }
        offer_as(hints, ui, ACTION_RESTART, "terminal.hint.restart");
    }
    offer(hints, ui, ACTION_AUTOPILOT);
    offer_pair(hints, ui, ACTION_SLOWER, ACTION_FASTER, "terminal.hint.speed");
    if (game_offers_coach(play)) {
        hints_add_control(hints, &ui->preferences.keys, CONTROL_COACH);
    }
    if (play->runner.state != PLAY_PLAYING || app_can_hint(ui->app)) {
        offer(hints, ui, ACTION_SKIP);
    }
    if (play->runner.state == PLAY_READY) {
        offer(hints, ui, ACTION_RACE_BEST);
        offer(hints, ui, ACTION_NEW_GAME);
        hints_add_control(hints, &ui->preferences.keys, CONTROL_HELP);
    }
}

Hints game_hints(const Ui *ui) {
    Hints hints = {0};
    if (app_runner(ui->app)->watching) {
        offer_viewing(&hints, ui);
    } else if (app_runner(ui->app)->state == PLAY_OVER) {
        offer_afterwards(&hints, ui);
    } else {
        offer_playing(&hints, ui);
    }
    hints_add_control(&hints, &ui->preferences.keys, CONTROL_MENU);
    if (ui_control(ui, ui->preferences.keys.characters[CONTROL_QUIT]) == CONTROL_QUIT) {
        hints_add_control(&hints, &ui->preferences.keys, CONTROL_QUIT);
    }
    return hints;
}
