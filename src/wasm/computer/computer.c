// computer.wasm: the autopilot and the opponents, for the seats of src/wasm/seat.c.
//
// A game and a pilot hold no pointers, so web/js/computer.js can copy both here before each move,
// and the pilot back after it.
#include "pilot/state.h"
#include "wasm/bridge.h"

static OuroGame game;
static OuroPilot pilot;

EXPORT(void, start, void) {
    ouro_pilot_reset(&pilot, OURO_STRATEGY_LANES);
}

EXPORT(OuroGame *, game_address, void) {
    return &game;
}

EXPORT(size_t, game_size, void) {
    return sizeof game;
}

EXPORT(OuroPilot *, pilot_address, void) {
    return &pilot;
}

// How much of a pilot has to be copied. Its search is large, and is the same for every game.
EXPORT(size_t, pilot_size, void) {
    return offsetof(OuroPilot, search);
}

EXPORT(OuroDirection, move, int seat, OuroDifficulty difficulty) {
    return computer_move(&game, seat, difficulty, &pilot);
}
