// Shows the games of another program in the terminal, one position at a time.
#include "term/watch.h"

#include "os/clock.h"
#include "term/player/preferences.h"
#include "term/player/store.h"
#include "term/screen/layout.h"
#include "term/screen/terminal.h"
#include "term/ui/hints.h"

#include <sys/param.h>

enum {
    SLOWEST = 25, // percent
    FASTEST = 6400,
};

static Preferences preferences;
static bool paused;
static int speed;

void watch_open(void) {
    static Profile profile;
    store_load(&profile);
    preferences_recall(&preferences, &profile);
    terminal_open();
    preferences_apply(&preferences);
    paused = false;
    speed = PLAY_NORMAL_SPEED;
}

static void draw_panel(Layout layout, const char *caption) {
    Hints hints = {0};
    hints_add_control(&hints, &preferences.keys, CONTROL_ACTION + ACTION_PAUSE);
    hints_add_control(&hints, &preferences.keys, CONTROL_ACTION + ACTION_FASTER);
    hints_add_control(&hints, &preferences.keys, CONTROL_ACTION + ACTION_SLOWER);
    hints_add_control(&hints, &preferences.keys, CONTROL_QUIT);
    if (layout.compact) {
        paint_text(area_take_top(&layout.panel, 1), STYLE_STRONG, caption);
        hints_draw_line(&hints, layout.panel);
        return;
    }
    Area panel = area_centred(layout.panel, layout.panel.width, layout.panel.height - 2);
    paint_paragraph(&panel, STYLE_STRONG, caption);
    area_take_top(&panel, 1);
    paint_paragraph(&panel, STYLE_ACCENT, paused ? say("state.paused") : "");
    hints_draw_column(&hints, panel);
}

static void draw(const OuroGame *game, const char *caption) {
    static Scene scene;
    Area screen = paint_screen();
    Layout layout = layout_of_board(screen, &game->rules);
    paused |= !layout.fits;
    paint_begin();
    if (layout.fits) {
        scene_of_game(&scene, game);
        paint_scene(layout.board, &scene);
        draw_panel(layout, caption);
    } else {
        layout_explain(&screen, &game->rules);
    }
    paint_show();
}

// False for one that quits.
static bool handle(Input input) {
    Control control = keys_control(&preferences.keys, input, false);
    if (input == INPUT_SUSPEND) {
        paused = true;
        terminal_suspend();
    } else if (control == CONTROL_ACTION + ACTION_PAUSE) {
        paused = !paused;
    } else if (control == CONTROL_ACTION + ACTION_FASTER) {
        speed = MIN(speed * 2, FASTEST);
    } else if (control == CONTROL_ACTION + ACTION_SLOWER) {
        speed = MAX(speed / 2, SLOWEST);
    }
    return input != INPUT_CLOSED && control != CONTROL_QUIT && control != CONTROL_MENU;
}

bool watch_show(const OuroGame *game, const char *caption, int duration_ms) {
    double start = clock_monotonic_seconds();
    while (true) {
        draw(game, caption);
        double left_ms = (double)duration_ms * PLAY_NORMAL_SPEED / speed -
                         (clock_monotonic_seconds() - start) * 1e3;
        Input input = terminal_read(paused ? TERMINAL_FOR_EVER : MAX(0, left_ms));
        if (input == INPUT_NONE && !paused) {
            return true;
        }
        if (input != INPUT_NONE && !handle(input)) {
            return false;
        }
    }
}

void watch_close(void) {
    terminal_close();
    terminal_pass_signal_on();
}
