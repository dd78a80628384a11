// The lesson's live board: the game's own engine, turn queue and clock, advanced by hand.
// A module of its own, so that players never download it. web/source/engine.js is the other side.
#include "ouro/board.h"
#include "view/scene.h"
#include "wasm/bridge.h"
#include "wasm/canvas.h"

static Runner runner;
static double now_ms;

// Takes a text board.
EXPORT(OuroError, load, size_t length, uint32_t seed) {
    OuroSetup setup = {.rules = ouro_default_rules(OURO_MODE_CLASSIC), .seed = seed};
    runner_start(&runner, &setup);
    runner.state = PLAY_PLAYING;
    runner.owed_ms = 0;
    runner_advance(&runner, now_ms);
    OuroPlace place;
    return ouro_board_read(&runner.game, &setup, inbox(length).start, length, &place);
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

// The snake's cells, head first.
static void add_snake(Text *json, const OuroGame *game) {
    static OuroCell cells[OURO_MAX_AREA];
    int length = ouro_snake_cells(game, 0, cells);
    json_open(json, "snake", '[');
    for (int index = 0; index < length; index++) {
        json_open(json, NULL, '{');
        json_number(json, "x", ouro_cell_x(game, cells[index]));
        json_number(json, "y", ouro_cell_y(game, cells[index]));
        json_close(json, '}');
    }
    json_close(json, ']');
}

EXPORT(const char *, describe, void) {
    static char board[OURO_BOARD_TEXT_SIZE];
    const OuroGame *game = &runner.game;
    const Steering *steering = &runner.seats[0].steering;
    ouro_board_write(game, board);
    Text *json = begin_json('{');
    json_text(json, "board", board);
    add_snake(json, game);
    json_number(json, "heading", game->snakes[0].heading);
    json_open(json, "turns", '[');
    for (int index = 0; index < steering->turn_count; index++) {
        json_number(json, NULL, steering->turns[index]);
    }
    json_close(json, ']');
    json_text(json, "status", ouro_status_name(game->status));
    json_number(json, "steps", game->steps);
    json_number(json, "intervalMs", game->interval_ms);
    json_number(json, "owedMs", (int64_t)runner.owed_ms);
    return end_json(json);
}

// Takes a theme's name.
EXPORT(const Picture *, draw, size_t length, bool system_dark) {
    scene_of_game(&page_scene, &runner.game);
    return picture_of_scene(theme_named(inbox(length), system_dark), true);
}
