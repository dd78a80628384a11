// Shows the games of another program in the terminal, one position at a time.
#include "term/watch.h"

#include "os/clock.h"
#include "play/game/steering.h"
#include "term/player/preferences.h"
#include "term/player/store.h"
#include "term/screen/layout.h"
#include "term/screen/terminal.h"
#include "term/ui/hints.h"

#include <string.h>
#include <sys/param.h>

enum {
    SLOWEST = 25, // percent
    FASTEST = 6400,
    LAST_POSITION_MS = 1500,
    SWATCH_WIDTH = 3,
    NAME_WIDTH = 40,
};

static Preferences preferences;
static bool paused;
static int speed;
static const char *seat_names[OURO_SEAT_LIMIT];
static bool is_steered;
static Steering steering;

void watch_open(void) {
    static Profile profile;
    store_load(&profile);
    preferences_recall(&preferences, &profile);
    terminal_open();
    preferences_apply(&preferences);
    paused = false;
    speed = PLAY_NORMAL_SPEED;
}

void watch_begin_game(const char *const *names, bool steered) {
    memcpy(seat_names, names, sizeof seat_names);
    is_steered = steered;
    steering = (Steering){0};
    paused |= steered;
}

static bool is_azerty(void) {
    return is_steered && preferences_has(&preferences, PREFERENCE_KEYBOARD, "azerty");
}

// What tells most of how a seat is doing.
static Phrase figure_of(const OuroGame *game, int seat) {
    if (ouro_rules_seats(&game->rules) == 1 || game->rules.respawn) {
        return say_amount((Amount){ouro_seat_score(game, seat), 0});
    }
    if (game->snakes[seat].ending) {
        return phrase_of("%s", paint_symbol("×", "x"));
    }
    bool starves = ouro_rules_have(&game->rules, OURO_TRAIT_HEALTH);
    return say_amount(
        (Amount){starves ? game->lists.fighters[seat].health : game->snakes[seat].length, 0});
}

// Takes its columns off the left of `line`, and cuts the name short rather than the figure.
static void draw_seat(Area *line, const OuroGame *game, int seat, int width) {
    Area area = area_take_left(line, MIN(width, NAME_WIDTH));
    Phrase figure = phrase_of(": %s ", figure_of(game, seat).text);
    paint_skin(area_take_left(&area, SWATCH_WIDTH), SKIN_PLAYER + seat);
    Area name = area;
    name.width -= paint_width(figure.text);
    Style style = game->snakes[seat].ending && game->rules.snakes ? STYLE_MUTED : STYLE_STRONG;
    area_take_left(&area, paint_text(name, style, seat_names[seat]));
    paint_text(area, STYLE_PLAIN, figure.text);
}

static Phrase describe_state(const OuroGame *game) {
    if (is_steered && game->snakes[0].ending) {
        return say_in("ending", ouro_ending_name(game->snakes[0].ending));
    }
    if (is_steered && paused) {
        const Keys *keys = &preferences.keys;
        Phrase letters = phrase_of("%s%s%s%s", keys_label(keys, CONTROL_STEER + OURO_UP).text,
                                   keys_label(keys, CONTROL_STEER + OURO_LEFT).text,
                                   keys_label(keys, CONTROL_STEER + OURO_DOWN).text,
                                   keys_label(keys, CONTROL_STEER + OURO_RIGHT).text);
        return SAY("terminal.steer", {"keys", .text = is_azerty() ? "zqsd" : letters.text});
    }
    bool won = is_steered && game->status == OURO_WON;
    return phrase_of("%s", won ? say("result.won") : paused ? say("state.paused") : "");
}

static void draw_panel(Layout layout, const OuroGame *game) {
    Hints hints = {0};
    hints_add_control(&hints, &preferences.keys, CONTROL_ACTION + ACTION_PAUSE);
    hints_add_control(&hints, &preferences.keys, CONTROL_ACTION + ACTION_FASTER);
    hints_add_control(&hints, &preferences.keys, CONTROL_ACTION + ACTION_SLOWER);
    hints_add_control(&hints, &preferences.keys, is_azerty() ? CONTROL_MENU : CONTROL_QUIT);
    int seats = ouro_rules_seats(&game->rules);
    Phrase state = describe_state(game);
    if (layout.compact) {
        Area line = area_take_top(&layout.panel, 1);
        for (int seat = 0; seat < seats; seat++) {
            draw_seat(&line, game, seat, layout.panel.width / seats);
        }
        if (paint_text(layout.panel, STYLE_ACCENT, state.text) == 0) {
            hints_draw_line(&hints, layout.panel);
        }
        return;
    }
    Area panel = layout.panel;
    for (int seat = 0; seat < seats; seat++) {
        Area line = area_take_top(&panel, 1);
        draw_seat(&line, game, seat, line.width);
    }
    area_take_top(&panel, 1);
    paint_paragraph(&panel, STYLE_ACCENT, state.text);
    hints_draw_column(&hints, panel);
}

static void draw(const OuroGame *game) {
    static Scene scene;
    Area screen = paint_screen();
    Layout layout = layout_of_board(screen, &game->rules);
    paused |= !layout.fits;
    paint_begin();
    if (layout.fits) {
        scene_of_game(&scene, game);
        scene.mine = is_steered;
        if (is_steered && paused) {
            scene.figures[0].age_ms = 0; // a newborn snake is pointed out
        }
        paint_scene(layout.board, &scene);
        draw_panel(layout, game);
    } else {
        layout_explain(&screen, &game->rules);
    }
    paint_show();
}

static void steer(const OuroGame *game, OuroDirection way) {
    paused = false;
    if (ouro_mode_info(game->rules.mode)->walks) {
        steering_hold(&steering, game, 0, way);
        steering_release(&steering, way); // a terminal repeats a held key instead
    } else {
        steering_turn(&steering, game, 0, way);
    }
}

// False for one that quits.
static bool handle(Input input, const OuroGame *game) {
    Control control = keys_control(&preferences.keys, input, is_azerty());
    if (input == INPUT_SUSPEND) {
        paused = true;
        terminal_suspend();
    } else if (is_steered && (input == INPUT_UNFOCUSED || input == INPUT_CONTINUED)) {
        paused = true;
    } else if (is_steered && control_way(control) != OURO_NO_INPUT) {
        steer(game, control_way(control));
    } else if (control == CONTROL_ACTION + ACTION_PAUSE) {
        paused = !paused;
    } else if (control == CONTROL_ACTION + ACTION_FASTER) {
        speed = MIN(speed * 2, FASTEST);
    } else if (control == CONTROL_ACTION + ACTION_SLOWER) {
        speed = MAX(speed / 2, SLOWEST);
    }
    return input != INPUT_CLOSED && control != CONTROL_QUIT && control != CONTROL_MENU;
}

static bool show_for(const OuroGame *game, int duration_ms) {
    double start = clock_monotonic_seconds();
    while (true) {
        draw(game);
        double left_ms = (double)duration_ms * PLAY_NORMAL_SPEED / speed -
                         (clock_monotonic_seconds() - start) * 1e3;
        Input input = terminal_read(paused ? TERMINAL_FOR_EVER : MAX(0, left_ms));
        if (input == INPUT_NONE && !paused) {
            return true;
        }
        if (input != INPUT_NONE && !handle(input, game)) {
            return false;
        }
    }
}

bool watch_show(const OuroGame *game) {
    return show_for(game, game->status == OURO_PLAYING ? game->interval_ms : LAST_POSITION_MS);
}

bool watch_take_move(const OuroGame *game, OuroDirection *move) {
    bool going = show_for(game, 0);
    *move = steering_take(&steering, game);
    return going;
}

void watch_close(void) {
    terminal_close();
    terminal_pass_signal_on();
}
