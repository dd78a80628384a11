// Gives the real terminal game seeded random keys, resizes and pauses, on a clock of its own.
//
// Usage: monkey SEED INPUTS PAGES, in a terminal, with a home folder and a working folder to spare.
// It goes on past INPUTS until it has drawn that many PAGES and finished a game of each mode.
#include "engine/board/random.h"
#include "os/fail.h"
#include "play/session/state.h"
#include "term/loop.h"
#include "term/pages/pages.h"
#include "term/screen/layout.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>
#include <wchar.h>

enum {
    DRAW_ONE_IN = 40, // and after every resize
    RESIZE_ONE_IN = 150,
    PASTED_ONE_IN = 100,
    STALL_ONE_IN = 500,
    VISIT_INPUTS = 500,  // then the game is closed, and opened again from its files
    VISITS_A_PLAYER = 4, // then the records are thrown away, as a long file is slow to check
    HOME_ROWS = 18,
    MAX_PAGE_KINDS = 32,
    MOST_INPUTS = 200 * 1000,
};

static const struct winsize USUAL_SIZE = {.ws_row = 24, .ws_col = 80};

static Ui ui;
static uint64_t random_state;
static double clock_ms;
static int finished[OURO_MODE_COUNT];
static const Page *pages_drawn[MAX_PAGE_KINDS];
static int page_kinds;

// The date is always the same, and so are the daily games.
static uint64_t unix_ms(void) {
    const uint64_t start_ms = 1798891200000; // noon on 2027-01-02
    return start_ms + (uint64_t)clock_ms;
}

static int pick(int bound) {
    return (int)(ouro_random_next(&random_state) % (uint64_t)bound);
}

// There is no / or ~ among them, so that files are only ever saved in the working folder.
static Input random_key(void) {
    static const wchar_t COMMANDS[] =
        L"\n\n\n\n\x1b\x1b\x1b  \t\x7fprromviunbgtfexcy?+-=,.!*[]>059zqPцض界";
    static const wchar_t LETTERS[] = L"wasdhjklWASD";
    if (pick(PASTED_ONE_IN) == 0) {
        return INPUT_PASTED + LETTERS[pick((int)wcslen(LETTERS))];
    }
    int kind = pick(10);
    if (kind < 3) {
        return COMMANDS[pick((int)wcslen(COMMANDS))];
    }
    if (kind < 5) {
        return LETTERS[pick((int)wcslen(LETTERS))];
    }
    return INPUT_UP + pick(kind < 9 ? OURO_DIRECTIONS : INPUT_END - INPUT_UP + 1);
}

static void draw(void) {
    ui_draw(&ui);
    int kind = 0;
    while (kind < page_kinds && pages_drawn[kind] != ui_top(&ui)->page) {
        kind++;
    }
    pages_drawn[kind] = ui_top(&ui)->page;
    page_kinds += kind == page_kinds;
}

static void resize(void) {
    struct winsize size = USUAL_SIZE;
    if (pick(3) == 0) {
        size = (struct winsize){.ws_row = 1 + pick(40), .ws_col = 1 + pick(120)};
    }
    ioctl(STDOUT_FILENO, TIOCSWINSZ, &size);
    for (Input input; (input = terminal_read(0)) != INPUT_NONE;) {
        ui_press(&ui, input);
    }
    draw();
}

static void check_stored(const char *key, uint32_t score) {
    static Profile stored;
    profile_clear(&stored);
    assert(!store_failed(store_load(&stored)));
    const Run *best = profile_best(&stored, key);
    assert(best && best->score >= score);
}

static void pass_time(void) {
    const Runner *runner = app_runner(ui.app);
    bool was_over = runner->state == PLAY_OVER;
    clock_ms += pick(STALL_ONE_IN) == 0 ? 60 * 1000 : pick(400);
    ui_advance(&ui, clock_ms);
    assert(!store_failed(ui.stored));
    // Nothing moves that the player cannot see.
    assert(runner->state != PLAY_PLAYING ||
           (ui_top(&ui)->page == &game_page &&
            layout_of_board(paint_screen(), &runner->game.rules).fits));
    if (!was_over && runner->state == PLAY_OVER && !runner->watching) {
        finished[runner->game.rules.mode]++;
        if (!runner->replay.assisted && runner->game.score > 0 &&
            ouro_rules_ranking(&runner->game.rules) == OURO_RANK_BY_SCORE &&
            !runner_genre(runner)->waits) {
            check_stored(app_key(ui.app), runner->game.score);
        }
    }
}

// Every other visit starts on the board, as flags would have it. The rest start on any row.
static void visit(int number) {
    if (number % VISITS_A_PLAYER == 0) {
        unlink(store_path());
    }
    memset(&ui, 0, sizeof ui);
    ui_init(&ui, random_state);
    ui.app->unix_ms = unix_ms;
    if (number % 2 == 0) {
        Options options = app_options(ui.app);
        options.mode = (OuroModeId)pick(OURO_MODE_COUNT);
        options_set(&options, span_of("rounds"), span_of("1"));
        app_use_options(ui.app, &options);
        ui_show_game(&ui);
    } else {
        ui_top(&ui)->selected = pick(HOME_ROWS);
    }
    ui_open(&ui);
    for (int i = 0; i < VISIT_INPUTS; i++) {
        if (pick(RESIZE_ONE_IN) == 0) {
            resize();
        } else {
            ui_press(&ui, random_key());
        }
        ui.quitting = false;
        pass_time();
        if (pick(DRAW_ONE_IN) == 0) {
            draw();
        }
    }
    ui_close(&ui);
    free(ui.shared);
    ui.shared = NULL;
}

static bool has_met_all(int pages) {
    for (OuroModeId mode = 0; mode < OURO_MODE_COUNT; mode++) {
        if (finished[mode] == 0) {
            return false;
        }
    }
    return page_kinds >= pages;
}

int main(int argc, char **argv) {
    if (argc != 4) {
        fail_with("usage: monkey SEED INPUTS PAGES");
    }
    random_state = strtoull(argv[1], NULL, 10);
    int least = (int)strtol(argv[2], NULL, 10);
    int pages = (int)strtol(argv[3], NULL, 10);
    int inputs = 0;
    for (; inputs < least || (inputs < MOST_INPUTS && !has_met_all(pages));
         inputs += VISIT_INPUTS) {
        visit(inputs / VISIT_INPUTS);
    }
    ioctl(STDOUT_FILENO, TIOCSWINSZ, &USUAL_SIZE);
    printf("inputs=%d pages=%d\n", inputs, page_kinds);
    for (OuroModeId mode = 0; mode < OURO_MODE_COUNT; mode++) {
        printf("%s=%d\n", ouro_mode_info(mode)->name, finished[mode]);
    }
    return EXIT_SUCCESS;
}
