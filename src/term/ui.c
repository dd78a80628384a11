// The main loop of the terminal game, and what all its pages share.
#include "term/ui.h"

#include "os/clock.h"
#include "os/disk.h"
#include "os/fail.h"
#include "play/session/link.h"
#include "term/pages/pages.h"
#include "term/screen/layout.h"
#include "term/words/charset.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>
#include <time.h>

enum {
    FRAME_MS = 16,      // the least between two pictures of a game that runs by itself
    MAX_BURST_KEYS = 64 // what is read before the clock and the picture get their turn
};

static uint64_t unix_ms(void) {
    struct timespec now;
    timespec_get(&now, TIME_UTC);
    return (uint64_t)now.tv_sec * 1000 + (uint64_t)now.tv_nsec / (1000 * 1000);
}

static double now_ms(void) {
    return clock_monotonic_seconds() * 1e3;
}

OpenPage *ui_top(Ui *ui) {
    return &ui->pages[ui->page_count - 1];
}

void ui_push(Ui *ui, const Page *page) {
    play_pause(&ui->app.play);
    ui->pages[ui->page_count++] = (OpenPage){.page = page};
}

void ui_pop(Ui *ui) {
    play_pause(&ui->app.play);
    ui->page_count -= ui->page_count > 1;
}

void ui_show_game(Ui *ui) {
    ui->pages[1] = (OpenPage){.page = &game_page};
    ui->page_count = 2;
}

Control ui_control(const Ui *ui, Input input) {
    bool azerty = preferences_has(&ui->preferences, PREFERENCE_KEYBOARD, "azerty");
    return keys_control(&ui->preferences.keys, input, azerty && ui->page_count > 1);
}

void ui_tell(Ui *ui, Style style, Phrase notice) {
    ui->notice = notice;
    ui->notice_style = style;
}

void ui_save(Ui *ui) {
    ui->stored = store_save(&ui->app.profile);
}

void ui_apply_preferences(Ui *ui) {
    const Language *missing = preferences_apply(&ui->preferences);
    if (missing) {
        bool shown = charset_has(missing->letter);
        ui_tell(ui, STYLE_MUTED, say_in("terminal.fallback", shown ? "shaping" : "encoding"));
    }
}

void ui_record(Ui *ui) {
    const Play *play = &ui->app.play;
    if (ui->record_path && !play->watching && play->game.steps > 0) {
        ui->record_failure = disk_replace(ui->record_path, link_file(&ui->app));
    }
}

void ui_init(Ui *ui, uint64_t entropy) {
    app_init(&ui->app, entropy, unix_ms);
    ui->stored = store_load(&ui->app.profile);
    ui->has_unfinished = store_has_unfinished();
    app_recall_options(&ui->app);
    preferences_recall(&ui->preferences, &ui->app.profile);
    ui_push(ui, &home_page);
    home_select_usual(ui);
}

static void fit_screen(Ui *ui) {
    app_fit_screen(&ui->app, layout_suited_side(paint_screen()));
}

void ui_open(Ui *ui) {
    terminal_open();
    ui_apply_preferences(ui);
    fit_screen(ui);
}

void ui_press(Ui *ui, Input input) {
    switch (input) {
    case INPUT_CLOSED:
        ui->quitting = true;
        break;
    case INPUT_SUSPEND: // a stopped program may never be continued
        play_pause(&ui->app.play);
        app_give_up(&ui->app);
        ui_advance(ui, now_ms());
        terminal_suspend();
        fit_screen(ui);
        break;
    case INPUT_CONTINUED:
        play_pause(&ui->app.play);
        fit_screen(ui);
        break;
    case INPUT_UNFOCUSED:
        if (play_is_steered(&ui->app.play)) {
            play_pause(&ui->app.play);
        }
        break;
    case INPUT_RESIZED:
        fit_screen(ui);
        break;
    default:
        ui->notice.text[0] = '\0';
        ui_top(ui)->page->press(ui, input);
        break;
    }
}

void ui_advance(Ui *ui, double now_ms) {
    Play *play = &ui->app.play;
    if (!layout_of_board(paint_screen(), &play->game.rules).fits) {
        play_pause(play);
    }
    unsigned events = app_advance(&ui->app, now_ms);
    if (events & OURO_EVENT_GAME_OVER) {
        ui_record(ui);
    }
    if (events & APP_EVENT_SAVE) {
        ui_save(ui);
    }
    if (events & (OURO_EVENT_ATE | OURO_EVENT_CRASHED | OURO_EVENT_GAME_OVER) &&
        play_is_steered(play) && preferences_has(&ui->preferences, PREFERENCE_BELL, "on")) {
        terminal_ring();
    }
}

void ui_draw(Ui *ui) {
    paint_begin();
    ui_top(ui)->page->draw(ui, paint_screen());
    paint_show();
}

void ui_close(Ui *ui) {
    ui_record(ui);
    store_keep_unfinished(&ui->app);
    app_give_up(&ui->app);
    play_pause(&ui->app.play);
    if (app_advance(&ui->app, now_ms()) & APP_EVENT_SAVE || store_failed(ui->stored)) {
        ui_save(ui);
    }
    terminal_close();
}

static double wait_ms(const Play *play) {
    double wait = play_wait_ms(play);
    return wait >= 0 && wait < FRAME_MS && play->speed > PLAY_NORMAL_SPEED ? FRAME_MS : wait;
}

static void read_inputs(Ui *ui, double timeout_ms) {
    for (int count = 0; count < MAX_BURST_KEYS && !ui->quitting; count++) {
        Input input = terminal_read(count == 0 ? timeout_ms : 0);
        if (input == INPUT_NONE) {
            return;
        }
        ui_press(ui, input);
        ui_advance(ui, now_ms());
    }
}

int ui_run(Ui *ui) {
    while (!ui->quitting) {
        ui_advance(ui, now_ms());
        ui_draw(ui);
        // Drawing took a while, which must not be added to the step.
        double timeout_ms = wait_ms(&ui->app.play);
        double spent_ms = now_ms() - ui->app.play.clock_ms;
        read_inputs(ui, timeout_ms < 0 ? TERMINAL_FOR_EVER : MAX(0, timeout_ms - spent_ms));
    }
    ui_close(ui);
    if (ui->shared) {
        puts(ui->shared);
    }
    terminal_pass_signal_on();
    if (ui->record_failure) {
        fail_with("cannot write %s: %s", ui->record_path, strerror(ui->record_failure));
    }
    return EXIT_SUCCESS;
}
