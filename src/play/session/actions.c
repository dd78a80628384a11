// What a player can do besides steering. app_can() says when, so that every front end offers the
// same buttons and keys, and app_do() does it.
#include "play/records/daily.h"
#include "play/session/app.h"
#include "play/session/board.h"

const char *action_name(Action action) {
    static const char *const names[ACTION_COUNT] = {
        "restart",   "pause",   "autopilot", "faster",       "slower",  "watch",
        "review",    "way_out", "step_back", "step_forward", "play_on", "race",
        "race_best", "daily",   "new_game",  "continue",     "back",    "mix",
        "surprise",  "next",    "skip",      "undo",
    };
    return names[action];
}

static const Run *best_with_replay(const App *app) {
    const Run *best = profile_best(app->profile, app_key(app));
    return best && best->replay_length > 0 ? best : NULL;
}

static bool has_way_out(const Play *play) {
    const Runner *runner = &play->runner;
    if (runner->watching) {
        return play->way_out_step >= 0 || play->study.state != STUDY_NONE;
    }
    return analysis_losers(&runner->game) ||
           (runner->game.status == OURO_DEAD && runner_genre(runner)->has_coach);
}

bool app_can(const App *app, Action action) {
    const Runner *runner = app_runner(app);
    bool over = runner->state == PLAY_OVER;
    bool has_tape = runner->watching || (over && !runner->replay.overflowed);
    bool runs_itself = !runner_is_steered(runner) && (runner->watching || !over);
    bool won = runner->game.status == OURO_WON;
    bool can_race = replay_has_ghost(&runner->replay);
    switch (action) {
    case ACTION_PAUSE:
        return !over || runner->watching;
    case ACTION_AUTOPILOT:
        return !over && !runner->watching && !runner_genre(runner)->waits;
    case ACTION_FASTER:
        return runs_itself && runner_next_speed(runner, 1) != runner->speed;
    case ACTION_SLOWER:
        return runs_itself && runner_next_speed(runner, -1) != runner->speed;
    case ACTION_WATCH:
    case ACTION_REVIEW:
        return has_tape;
    case ACTION_WAY_OUT:
        return has_tape && has_way_out(app_play(app));
    case ACTION_STEP_BACK:
        return runner->watching && runner->game.steps > runner->replay.first_step;
    case ACTION_STEP_FORWARD:
        return runner->watching && runner->game.steps < runner->replay.steps;
    case ACTION_PLAY_ON:
        return runner->watching && !over;
    case ACTION_RACE:
        return has_tape && can_race;
    case ACTION_RACE_BEST:
        return runner->state != PLAY_PLAYING && !runner->watching && can_race &&
               best_with_replay(app);
    case ACTION_NEW_GAME:
        return !source_is_options(&app_own_board(app)->source);
    case ACTION_CONTINUE:
        return app_parked(app) != NULL;
    case ACTION_BACK:
        return runner->watching || (app->board.covers_result && runner->state != PLAY_PLAYING);
    case ACTION_NEXT:
    case ACTION_SKIP:
        return app->board.identity.shipped && !runner->watching && !app->board.source.assignment &&
               won == (action == ACTION_NEXT) && levels_next(app).length > 0;
    case ACTION_UNDO:
        return runner_genre(runner)->waits && !runner->watching && !won && runner->game.steps > 0;
    default:
        return true;
    }
}

static void toggle_pause(App *app) {
    Runner *runner = &app->board.play.runner;
    if (runner->state == PLAY_PLAYING) {
        runner_pause(runner);
        return;
    }
    if (runner->watching && runner->game.steps == runner->replay.steps) {
        app_seek(app, 0);
    }
    runner_resume(runner);
}

static void toggle_autopilot(Play *play) {
    bool hands_over = play->runner.seats[0].source == SEAT_PERSON;
    play_set_source(play, 0, hands_over ? SEAT_COMPUTER : SEAT_PERSON);
    if (hands_over) {
        runner_resume(&play->runner);
    }
}

// Pauses the replay being watched, or opens that of the game just finished, at one step.
static void show_step(App *app, uint32_t step) {
    if (!app->board.play.runner.watching) {
        board_watch(app, &app->board.play.runner.replay, app->board.identity);
    }
    app_pause(app);
    app_seek(app, step);
}

// In a match that is the champion's finding, and each further press shows the next loser's.
static void show_way_out(App *app) {
    Play *play = &app->board.play;
    Study *study = &play->study;
    bool moves_on = viewer_finding(play) != NULL;
    show_step(app, play->runner.game.steps);
    if (study->state == STUDY_NONE) {
        app_seek(app, play->way_out_step > 0 ? (uint32_t)play->way_out_step : 0);
    } else if (study->state == STUDY_DONE) {
        study->shown = (study->shown + moves_on) % study->found.count;
        app_seek(app, finding_step_to_show(&study->found.findings[study->shown]));
    } else {
        study->state = STUDY_WANTED;
    }
}

bool app_wants_analysis(const App *app) {
    return app_runner(app)->watching && app_play(app)->study.state == STUDY_WANTED;
}

void app_show_analysis(App *app, const LossFindings *found) {
    if (!app_wants_analysis(app)) {
        return;
    }
    Study *study = &app->board.play.study;
    if (!found) {
        study->state = STUDY_POSSIBLE;
    } else if (found->count == 0) {
        study->state = STUDY_NONE;
    } else {
        *study = (Study){STUDY_DONE, *found, .shown = 0};
        show_step(app, finding_step_to_show(&found->findings[0]));
    }
}

static void restart(App *app) {
    bool was_watching = app->board.play.runner.watching;
    if (was_watching) {
        board_back(app);
    }
    if (!was_watching || app->board.play.runner.state == PLAY_OVER) {
        board_restart(app);
    }
}

void app_do(App *app, Action action) {
    Play *play = &app->board.play;
    Runner *runner = &play->runner;
    bool starts = action == ACTION_PAUSE || action == ACTION_AUTOPILOT || action == ACTION_UNDO;
    if ((starts && board_catch_up(app)) || !app_can(app, action)) {
        return;
    }
    switch (action) {
    case ACTION_RESTART:
        restart(app);
        break;
    case ACTION_PAUSE:
        toggle_pause(app);
        break;
    case ACTION_AUTOPILOT:
        toggle_autopilot(play);
        break;
    case ACTION_FASTER:
    case ACTION_SLOWER:
        runner->speed = runner_next_speed(runner, action == ACTION_FASTER ? 1 : -1);
        break;
    case ACTION_WATCH:
        show_step(app, 0);
        runner->speed = PLAY_NORMAL_SPEED;
        runner_resume(runner);
        break;
    case ACTION_REVIEW:
        show_step(app, 0);
        viewer_review(&app->viewer, play);
        break;
    case ACTION_WAY_OUT:
        show_way_out(app);
        break;
    case ACTION_STEP_BACK:
    case ACTION_STEP_FORWARD:
        show_step(app,
                  action == ACTION_STEP_BACK ? runner->game.steps - 1 : runner->game.steps + 1);
        break;
    case ACTION_PLAY_ON:
        board_play_on(app);
        break;
    case ACTION_RACE:
        board_race(app, &runner->replay, app->board.identity);
        break;
    case ACTION_RACE_BEST:
        app_open_run(app, best_with_replay(app), true);
        break;
    case ACTION_DAILY:
    case ACTION_MIX:
        board_today(app, action == ACTION_MIX ? DAILY_MIX : 0);
        break;
    case ACTION_SURPRISE:
        choices_surprise(app);
        break;
    case ACTION_NEXT:
    case ACTION_SKIP:
        app_open_level(app, levels_next(app));
        break;
    case ACTION_UNDO:
        board_undo(app);
        break;
    case ACTION_CONTINUE:
        board_continue(app);
        break;
    case ACTION_BACK:
        board_back(app);
        break;
    default:
        board_new_game(app);
        break;
    }
}
