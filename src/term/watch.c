// The screen and the keys of `ouro arena --watch`. The runner keeps the pace, as in any other game.
#include "term/watch.h"

#include "os/clock.h"
#include "term/player/store.h"
#include "term/screen/terminal.h"
#include "term/ui/panel.h"

#include <math.h>

enum {
    LAST_POSITION_MS = 1500
};

static Preferences preferences;
static int speed; // lasts from one game to the next

// The time that the runner is told. It stands still while the bots think, or a slow bot would be
// taken for a stalled machine.
static double clock_ms;

void watch_open(void) {
    static Profile profile;
    store_load(&profile);
    preferences_recall(&preferences, &profile);
    terminal_open();
    preferences_apply(&preferences);
    speed = PLAY_NORMAL_SPEED;
}

static bool is_azerty(const Runner *runner) {
    return runner_is_steered(runner) &&
           preferences_has(&preferences, PREFERENCE_KEYBOARD, "azerty");
}

static void draw(Runner *runner) {
    static Scene scene;
    static Panel panel;
    const Keys *keys = &preferences.keys;
    if (!layout_of_board(paint_screen(), &runner->game.rules).fits) {
        runner_pause(runner);
    }
    panel = (Panel){.runner = runner, .keys = keys, .azerty = is_azerty(runner)};
    hud_add_runner(&panel.hud, runner);
    hints_add_control(&panel.hints, keys, CONTROL_ACTION + ACTION_PAUSE);
    hints_add_control(&panel.hints, keys, CONTROL_ACTION + ACTION_FASTER);
    hints_add_control(&panel.hints, keys, CONTROL_ACTION + ACTION_SLOWER);
    hints_add_control(&panel.hints, keys, panel.azerty ? CONTROL_MENU : CONTROL_QUIT);
    scene_of_runner(&scene, runner);
    paint_begin();
    panel_draw(&panel, &scene, paint_screen());
    paint_show();
}

// False for a key that quits.
static bool handle(Runner *runner, Input input) {
    Control control = keys_control(&preferences.keys, input, is_azerty(runner));
    OuroDirection way = control_way(control);
    bool is_away = input == INPUT_UNFOCUSED || input == INPUT_CONTINUED;
    if (input == INPUT_SUSPEND) {
        runner_pause(runner);
        terminal_suspend();
    } else if (is_away && runner_is_steered(runner)) {
        runner_pause(runner);
    } else if (way != OURO_NO_INPUT) {
        runner_press(runner, 0, way);
        steering_release(&runner->seats[0].steering, way); // a terminal repeats a held key instead
    } else if (control == CONTROL_ACTION + ACTION_PAUSE) {
        (runner->state == PLAY_PLAYING ? runner_pause : runner_resume)(runner);
    } else if (control == CONTROL_ACTION + ACTION_FASTER) {
        runner->speed = speed = runner_next_speed(runner, 1);
    } else if (control == CONTROL_ACTION + ACTION_SLOWER) {
        runner->speed = speed = runner_next_speed(runner, -1);
    }
    return input != INPUT_CLOSED && control != CONTROL_QUIT && control != CONTROL_MENU;
}

// Waits for a key, or until the runner has something to do. The clock never goes further than that,
// so no two steps are played at once.
static Input wait_for_runner(const Runner *runner) {
    // The runner changes no person's speed, but someone who is trying out a bot may.
    double rate = runner_is_steered(runner) ? (double)speed / PLAY_NORMAL_SPEED : 1;
    double due_ms = runner_wait_ms(runner);
    if (due_ms < 0) {
        return terminal_read(TERMINAL_FOR_EVER);
    }
    double start = clock_monotonic_seconds();
    Input input = terminal_read(due_ms / rate);
    double passed_ms = (clock_monotonic_seconds() - start) * MS_PER_SECOND * rate;
    clock_ms = nextafter(clock_ms + fmin(passed_ms, due_ms), INFINITY); // never short by rounding
    return input;
}

// Leaves time to take in the end of a game.
static bool linger(Runner *runner) {
    double start = clock_monotonic_seconds();
    runner->aftermath_ms = PLAY_AFTERMATH_MS;
    while (true) {
        draw(runner);
        double left_ms = (double)LAST_POSITION_MS * PLAY_NORMAL_SPEED / speed -
                         (clock_monotonic_seconds() - start) * MS_PER_SECOND;
        Input input = terminal_read(fmax(0, left_ms));
        if (input == INPUT_NONE || !handle(runner, input)) {
            return input == INPUT_NONE;
        }
    }
}

bool watch_step(Runner *runner) {
    runner->speed = speed;
    if (runner->state == PLAY_READY && !runner_is_steered(runner)) {
        runner_resume(runner);
    }
    unsigned events = 0;
    while (!(events & PLAY_EVENT_STEPPED)) {
        draw(runner);
        Input input = wait_for_runner(runner);
        if (input != INPUT_NONE && !handle(runner, input)) {
            return false;
        }
        events = runner_advance(runner, clock_ms);
    }
    draw(runner);
    return events & (OURO_EVENT_ROUND_OVER | OURO_EVENT_GAME_OVER) ? linger(runner) : true;
}

void watch_close(void) {
    terminal_close();
    terminal_pass_signal_on();
}
