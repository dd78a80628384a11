// Fuzzes the reader of text boards, as positions and as mazes.
#include "fuzz/fuzz.h"

#include <string.h>

enum {
    STEPS = 24
};

static void play_a_little(OuroGame *game, size_t salt) {
    static Scene scene;
    for (size_t step = 0; step < STEPS; step++) {
        OuroDirection way = (OuroDirection)((salt + step / 3) % OURO_DIRECTIONS);
        ouro_game_step(game, (OuroDirection[]){way, ouro_opposite(way)});
    }
    scene_of_game(&scene, game);
    fuzz_draw(&scene);
}

static void try_position(OuroModeId mode, bool wrap, const char *text, size_t size) {
    OuroSetup setup = {.rules = ouro_default_rules(mode)};
    setup.rules.wrap = wrap;
    OuroGame game;
    OuroPlace place;
    if (ouro_board_read(&game, &setup, text, size, &place) != OURO_OK) {
        assert(place.line >= 0 && (size_t)place.line <= size + 1);
        return;
    }
    if (mode == OURO_MODE_CLASSIC) { // what is written reads back as the same position
        char first[OURO_BOARD_TEXT_SIZE];
        char second[OURO_BOARD_TEXT_SIZE];
        OuroGame again;
        size_t length = ouro_board_write(&game, first);
        assert(ouro_board_read(&again, &setup, first, length, &place) == OURO_OK);
        ouro_board_write(&again, second);
        assert(strcmp(first, second) == 0);
    }
    play_a_little(&game, size);
}

// A maze that is accepted starts a game, with or without wrap, and is remembered as it was.
static void try_maze(const char *text, size_t size) {
    App *app = fuzz_app();
    OuroPlace place;
    if (app_choose_maze(app, (Span){text, size}, &place) != OURO_OK) {
        return;
    }
    OuroSetup setup = app_runner(app)->replay.setup;
    app = fuzz_reopen();
    app_recall_options(app);
    assert(memcmp(setup.maze.walls, app_runner(app)->replay.setup.maze.walls,
                  sizeof setup.maze.walls) == 0);
    OuroGame game;
    setup.rules.wrap = size % 2;
    assert(ouro_game_start(&game, &setup) == OURO_OK);
    play_a_little(&game, size);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    try_position(OURO_MODE_CLASSIC, false, (const char *)data, size);
    try_position(OURO_MODE_CLASSIC, true, (const char *)data, size);
    try_position(OURO_MODE_FEAST, false, (const char *)data, size);
    try_maze((const char *)data, size);
    return 0;
}
