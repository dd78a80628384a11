// Emits every move of some autopilot games, which must be the same natively and in WebAssembly.
#include "pilot/state.h"
#include "support/parity/parity.h"

static OuroPilot pilot;
static OuroGame game;

static void fly(OuroStrategy strategy, int length) {
    ouro_pilot_reset(&pilot, strategy);
    while (game.status == OURO_PLAYING && game.snakes[0].length < length) {
        OuroDirection move = ouro_pilot_move(&pilot, &game);
        char letter = "URDL"[move];
        parity_emit(&letter, 1);
        ouro_game_step(&game, &move);
    }
}

// The `tail` strategy plays until the snake is `takeover` long. Each game makes one line.
static void play(OuroStrategy strategy, uint8_t width, uint8_t height, bool wrap, int takeover) {
    OuroSetup setup = {.rules = ouro_default_rules(OURO_MODE_CLASSIC), .seed = 1};
    setup.rules.width = width;
    setup.rules.height = height;
    setup.rules.wrap = wrap;
    ouro_game_start(&game, &setup);
    fly(OURO_STRATEGY_TAIL, takeover);
    fly(strategy, OURO_MAX_AREA);
    parity_emit("\n", 1);
}

void parity_run(void) {
    play(OURO_STRATEGY_LANES, 20, 20, false, 0);
    for (OuroStrategy strategy = 0; strategy < OURO_STRATEGY_COUNT; strategy++) {
        play(strategy, 10, 8, true, 0);
        play(strategy, 9, 9, false, 0);
        play(strategy, 10, 11, false, 40);
    }
}
