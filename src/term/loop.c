// The main loop of the terminal game: let the game catch up with the clock, draw the top page, and
// sleep until a key comes or the next step is due.
#include "term/loop.h"

#include "levels/pack.h"
#include "os/clock.h"
#include "os/fail.h"
#include "play/records/daily.h"
#include "term/pages/pages.h"
#include "term/screen/layout.h"
#include "term/ui/labels.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

enum {
    FRAME_MS = 16,      // the least between two pictures of a game that runs by itself
    MAX_BURST_KEYS = 64 // what is read before the clock and the picture get their turn
};

static uint64_t unix_ms(void) {
    return (uint64_t)clock_wall_ms();
}

static double now_ms(void) {
    return clock_monotonic_seconds() * 1e3;
}

void ui_init(Ui *ui, uint64_t entropy) {
    ui->app = app_init(&ui->app_memory, &ui->profile, entropy, unix_ms);
    app_set_pack(ui->app, shipped_pack());
    app_set_zone(ui->app, clock_zone_seconds());
    app_set_puzzle_maker(ui->app, today_puzzle);
    ui->board_page = &game_page;
    ui->stored = store_load(&ui->profile);
    app_recall_options(ui->app);
    store_adopt_unfinished(ui->app, &ui->profile);
    preferences_recall(&ui->preferences, &ui->profile);
    ui_push(ui, &home_page);
    ui_top(ui)->selected = UI_USUAL_ROW;
}

static void fit_screen(Ui *ui) {
    OuroPoint largest = layout_largest_board(paint_screen());
    app_fit_board(ui->app, largest.x, largest.y);
    app_limit_side(ui->app, largest.x < largest.y ? largest.x : largest.y);
    app_fit_screen(ui->app, layout_suited_side(paint_screen()));
}

void ui_open(Ui *ui) {
    terminal_open();
    ui_apply_preferences(ui);
    if (ui->stored.lost_lines > 0) {
        ui_save(ui); // which mends the file, and says so
    }
    fit_screen(ui);
}

void ui_press(Ui *ui, Input input) {
    switch (input) {
    case INPUT_CLOSED:
        ui->quitting = true;
        break;
    case INPUT_SUSPEND: // a stopped program may never be continued
        app_pause(ui->app);
        ui_advance(ui, now_ms());
        terminal_suspend();
        fit_screen(ui);
        break;
    case INPUT_CONTINUED:
        app_pause(ui->app);
        fit_screen(ui);
        break;
    case INPUT_UNFOCUSED:
        if (runner_is_steered(app_runner(ui->app))) {
            app_pause(ui->app);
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
    const Runner *runner = app_runner(ui->app);
    if (!layout_of_board(paint_screen(), &runner->game.rules).fits) {
        app_pause(ui->app);
    }
    app_set_zone(ui->app, clock_zone_seconds());
    unsigned events = app_advance(ui->app, now_ms);
    if (events & OURO_EVENT_GAME_OVER) {
        ui_record(ui);
    }
    if (events & APP_EVENT_SAVE) {
        ui_save(ui);
    }
    if (events & (OURO_EVENT_ATE | OURO_EVENT_CRASHED | OURO_EVENT_GAME_OVER) &&
        runner_is_steered(runner) && preferences_has(&ui->preferences, PREFERENCE_BELL, "on")) {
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
    app_pause(ui->app);
    if (app_advance(ui->app, now_ms()) & APP_EVENT_SAVE || ui->unsaved) {
        ui_save(ui);
    }
    terminal_close();
}

static double wait_ms(const Play *play) {
    double wait = runner_wait_ms(&play->runner);
    return wait >= 0 && wait < FRAME_MS && play->runner.speed > PLAY_NORMAL_SPEED ? FRAME_MS : wait;
}

// When the daily game changes.
static double ms_until_tomorrow(void) {
    int64_t local_ms = clock_wall_ms() + (int64_t)clock_zone_seconds() * MS_PER_SECOND;
    return (double)(DAILY_DAY_MS - local_ms % DAILY_DAY_MS);
}

// Keys that have arrived together count as pressed at one moment. So no step comes between them,
// even if the program is held up while it reads them.
static void read_inputs(Ui *ui, double timeout_ms) {
    double pressed_ms = 0;
    bool was_thinking = app_wants_analysis(ui->app);
    for (int count = 0; count < MAX_BURST_KEYS && !ui->quitting; count++) {
        Input input = terminal_read(count == 0 ? timeout_ms : 0);
        if (input == INPUT_NONE) {
            return;
        }
        if (count == 0) {
            pressed_ms = now_ms();
        }
        ui_press(ui, input);
        ui_advance(ui, pressed_ms);
        if (was_thinking && !app_wants_analysis(ui->app)) {
            return; // so that the analysis is dropped before a key can ask for another
        }
    }
}

// Does a little of the analysis that the viewer waits for, and returns whether there is more.
static bool analyse_a_turn(App *app) {
    static Analysis analysis;
    static OuroChampion *champion; // while one is under way
    if (app_wants_analysis(app)) {
        if (!champion) {
            champion = allocate(1, ouro_champion_size());
            analysis_start(&analysis, &app_runner(app)->replay, ~0U, ANALYSIS_USUAL_POSITIONS);
        }
        if (analysis_continue(&analysis, champion)) {
            return true;
        }
        app_show_analysis(app, &analysis.found);
    }
    free(champion);
    champion = NULL;
    return false;
}

int ui_run(Ui *ui) {
    while (!ui->quitting) {
        bool is_thinking = analyse_a_turn(ui->app);
        ui_advance(ui, now_ms());
        ui_draw(ui);
        // Drawing took a while, which must not be added to the step.
        double timeout_ms = is_thinking ? 0 : wait_ms(app_play(ui->app));
        double spent_ms = now_ms() - app_runner(ui->app)->clock_ms;
        read_inputs(ui, timeout_ms < 0 ? ms_until_tomorrow() : MAX(0, timeout_ms - spent_ms));
    }
    ui_close(ui);
    if (ui->shared) {
        puts(ui->shared);
    }
    if (ui->damage.text[0]) {
        fprintf(stderr, "ouro: %s\n", ui->damage.text);
    }
    if (ui->unsaved) {
        fprintf(stderr, "ouro: %s\n", label_store_problem(ui->stored, true).text);
    }
    if (ui->record_failure) {
        fprintf(stderr, "ouro: cannot write %s: %s\n", ui->record_path,
                strerror(ui->record_failure));
    }
    terminal_pass_signal_on();
    return ui->unsaved || ui->record_failure ? EXIT_BAD_INPUT : EXIT_SUCCESS;
}
