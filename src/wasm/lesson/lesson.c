// The lesson's live board: the game's own engine, turn queue and clock, advanced by hand.
// A module of its own, so that players never download it. web/source/engine.js is the other side.
#include "ouro/board.h"
#include "play/game/runner.h"

#include <string.h>

// Declares a function that the page may call: EXPORT(int, twice, int number) { ... }
#define EXPORT(type, name, ...)                                                                    \
    type lesson_##name(__VA_ARGS__);                                                               \
    __attribute__((export_name(#name))) type lesson_##name(__VA_ARGS__)

static Runner runner;
static double now_ms;
static char board_text[OURO_BOARD_TEXT_SIZE];

// Where the page writes a text board before it calls load().
EXPORT(char *, inbox, void) {
    return board_text;
}

EXPORT(OuroError, load, uint32_t seed) {
    OuroSetup setup = {.rules = ouro_default_rules(OURO_MODE_CLASSIC), .seed = seed};
    runner_start(&runner, &setup);
    runner.state = PLAY_PLAYING;
    runner.owed_ms = 0;
    runner_advance(&runner, now_ms);
    OuroPlace place;
    return ouro_board_read(&runner.game, &setup, board_text, strlen(board_text), &place);
}

EXPORT(void, press, OuroDirection way) {
    runner_press(&runner, 0, way);
}

EXPORT(void, step, void) {
    if (runner.state == PLAY_PLAYING) {
        runner_step(&runner);
    }
}

EXPORT(void, frame, double duration_ms) {
    now_ms += duration_ms;
    runner_advance(&runner, now_ms);
}

EXPORT(const char *, text, void) {
    ouro_board_write(&runner.game, board_text);
    return board_text;
}

// The cell of the snake at `index` from the head, as y * width + x, or -1 past the tail.
EXPORT(int, segment, int index) {
    static OuroCell cells[OURO_MAX_AREA];
    const OuroGame *game = &runner.game;
    if (index >= ouro_snake_cells(game, 0, cells)) {
        return -1;
    }
    return ouro_cell_y(game, cells[index]) * game->rules.width + ouro_cell_x(game, cells[index]);
}

// The waiting turn at `index`, or -1 past the last.
EXPORT(int, turn, int index) {
    const Steering *steering = &runner.seats[0].steering;
    return index < steering->turn_count ? (int)steering->turns[index] : -1;
}

EXPORT(int, heading, void) {
    return runner.game.snakes[0].heading;
}

EXPORT(const char *, status, void) {
    return ouro_status_name(runner.game.status);
}

EXPORT(uint32_t, steps, void) {
    return runner.game.steps;
}

EXPORT(int, interval_ms, void) {
    return runner.game.interval_ms;
}

EXPORT(double, owed_ms, void) {
    return runner.owed_ms;
}
