// The page with the board: a game being played, or a replay being watched.
#include "levels/solver.h"
#include "os/fail.h"
#include "term/pages/pages.h"
#include "term/ui/labels.h"
#include "term/ui/panel.h"
#include "term/words/charset.h"

#include <stdlib.h>
#include <string.h>

enum {
    TENTHS = 10 // the digits seek to these
};

static void draw(Ui *ui, Area screen) {
    static Scene scene;
    static Panel panel;
    panel = (Panel){
        .runner = app_runner(ui->app),
        .hints = game_hints(ui),
        .notice = ui->notice,
        .notice_style = ui->notice_style,
        .keys = &ui->preferences.keys,
        .azerty = preferences_has(&ui->preferences, PREFERENCE_KEYBOARD, "azerty"),
        .two_buttons = app_steers_by_turns(ui->app),
    };
    if (!panel.notice.text[0] && store_failed(ui->stored)) {
        panel.notice = label_store_problem(ui->stored, false);
        panel.notice_style = STYLE_DANGER;
    }
    hud_describe(ui->app, &panel.hud);
    scene_of_play(&scene, app_play(ui->app));
    panel_draw(&panel, &scene, screen);
}

static void note_keyboard(Ui *ui, Input input) {
    Preferences *preferences = &ui->preferences;
    bool so_far = preferences_has(preferences, PREFERENCE_KEYBOARD, "azerty");
    if (keys_suggest_azerty(&preferences->keys, input, so_far) != so_far) {
        preferences_set(preferences, PREFERENCE_KEYBOARD, span_of(so_far ? "qwerty" : "azerty"));
        preferences_remember(preferences, PREFERENCE_KEYBOARD, &ui->profile);
        ui_save(ui);
    }
}

// Where AZERTY is usual, a Q in mid-game is a turn even before any Z has given the keyboard away.
static bool q_may_steer(const Ui *ui) {
    const char *locale = charset_locale("LC_MESSAGES");
    return (strstr(locale, "_FR") || strstr(locale, "_BE")) &&
           runner_is_steered(app_runner(ui->app)) && app_runner(ui->app)->state == PLAY_PLAYING;
}

// False for a key that is not the viewer's own.
static bool press_in_viewer(App *app, Input input, OuroDirection way) {
    static const Action ACTIONS[OURO_DIRECTIONS] = {ACTION_FASTER, ACTION_STEP_FORWARD,
                                                    ACTION_SLOWER, ACTION_STEP_BACK};
    const Runner *runner = app_runner(app);
    if (keys_digit(input) >= 0) {
        uint32_t first = runner->replay.first_step;
        app_seek(app,
                 first + (runner->replay.steps - first) * (uint32_t)keys_digit(input) / TENTHS);
    } else if (way != OURO_NO_INPUT) {
        app_do(app, ACTIONS[way]);
    } else if (input == INPUT_HOME || input == INPUT_END) {
        app_seek(app, input == INPUT_HOME ? 0 : runner->replay.steps);
    } else {
        return false;
    }
    return true;
}

static void act(Ui *ui, Action action) {
    // No slip of a finger may take a moving game off the board, but for the one key that says so.
    bool replaces_game = action == ACTION_DAILY || action == ACTION_NEW_GAME ||
                         action == ACTION_MIX || action == ACTION_SURPRISE || action == ACTION_SKIP;
    if (replaces_game && app_runner(ui->app)->state == PLAY_PLAYING && !app_can_hint(ui->app)) {
        return;
    }
    if (action == ACTION_WAY_OUT && app_can(ui->app, ACTION_UNDO)) { // what u suggests in a puzzle
        action = ACTION_UNDO;
    }
    if (action == ACTION_RESTART || replaces_game || app_runner(ui->app)->state == PLAY_PAUSED) {
        ui_record(ui);
    }
    if (action == ACTION_CONTINUE) {
        ui_reload(ui);
    }
    app_do(ui->app, action);
}

static void give_hint(Ui *ui) {
    static Solution solution;
    void *memory = allocate(1, SOLVER_USUAL_BYTES);
    solver_solve(&app_runner(ui->app)->game, memory, SOLVER_USUAL_BYTES, &solution);
    free(memory);
    if (solution.verdict == SOLVER_GAVE_UP) {
        ui_tell(ui, STYLE_DANGER, say_in("terminal", "hint_gave_up"));
    } else {
        app_hint(ui->app, solution.verdict == SOLVER_SOLVED ? solution.moves[0] : OURO_NO_INPUT);
    }
}

static Action action_of_enter(const App *app) {
    if (app_can(app, ACTION_NEXT)) {
        return ACTION_NEXT;
    }
    bool finished = app_runner(app)->state == PLAY_OVER && !app_runner(app)->watching;
    return finished ? ACTION_RESTART : ACTION_PAUSE;
}

static void leave(Ui *ui) {
    ui_record(ui);
    ui_pop(ui);
}

static void obey(Ui *ui, Control control) {
    App *app = ui->app;
    if (control < CONTROL_ACTION) {
        // A terminal reports no releases. Holding a key down repeats it instead.
        app_press(app, control >= CONTROL_STEER_SECOND, control_way(control));
        app_release(app, control >= CONTROL_STEER_SECOND, control_way(control));
    } else if (control < CONTROL_COACH) {
        act(ui, control - CONTROL_ACTION);
    } else if (control == CONTROL_COACH && app_can_hint(app)) {
        give_hint(ui);
    } else if (control == CONTROL_COACH && game_offers_coach(app_play(app))) {
        app_choose(app, span_of("coach"), span_of(app_play(app)->coached ? "off" : "on"));
    } else if (control == CONTROL_SHARE && app_can(app, ACTION_WATCH)) {
        ui_push(ui, &share_page);
    } else if (control == CONTROL_HELP) {
        ui_push(ui, &help_page);
    } else if (control == CONTROL_MENU) {
        leave(ui);
    } else if (control == CONTROL_QUIT) {
        ui->quitting = true;
    }
}

static void press(Ui *ui, Input input) {
    const Runner *runner = app_runner(ui->app);
    note_keyboard(ui, input);
    if (runner->state == PLAY_PAUSED && app_is_under_way(ui->app)) {
        ui_reload(ui);
    }
    ui_tell(ui, STYLE_DANGER, keys_explain(&ui->preferences.keys, input));
    Control control =
        q_may_steer(ui) ? keys_control(&ui->preferences.keys, input, true) : ui_control(ui, input);
    if (!layout_of_board(paint_screen(), &runner->game.rules).fits) {
        if (control != CONTROL_MENU && control != CONTROL_QUIT) {
            return;
        }
    } else if (runner->watching && press_in_viewer(ui->app, input, control_way(control))) {
        return;
    } else if (input == INPUT_ESCAPE && runner->state == PLAY_PLAYING) {
        control = CONTROL_ACTION + ACTION_PAUSE;
    } else if (input == INPUT_ENTER) {
        control = CONTROL_ACTION + action_of_enter(ui->app);
    }
    obey(ui, control);
}

const Page game_page = {draw, press};
