// A computer's seat in the browser, which gets its moves from the page.
//
// The first board needs none of the built-in players, so they are in computer.wasm, which loads
// after it. This function takes the place of the one in src/play/game/seat.c. Nothing else in
// ouro.wasm calls the players, so the linker leaves them out.
#include "play/game/seat.h"

// See web/js/computer.js. Answers SEAT_NOT_YET until that module has come.
__attribute__((import_module("page"), import_name("computer"))) int
page_computer(const OuroGame *game, OuroPilot *pilot, int seat, OuroDifficulty difficulty);

int ask_computer(const Seat *seat, const OuroGame *game, int number) {
    return page_computer(game, seat->context, number, seat->difficulty);
}
