// A game on a timetable, and the rules of a step that the server and its clients share.
#ifndef ROOM_MATCH_BOARD_H
#define ROOM_MATCH_BOARD_H

#include "ouro/game.h"

enum {
    BOARD_COUNTS = 3, // of the countdown before each round
    BOARD_COUNT_MS = 800,
    BOARD_COUNTDOWN_MS = BOARD_COUNTS * BOARD_COUNT_MS,
    BOARD_HASTE = 4, // times as fast, while only computers are left
};

// What a seat's turn is to the engine. A person's reversal is ignored, though Melee would take it
// literally.
OuroDirection board_input(const OuroGame *game, int seat, OuroDirection turn);

// Plays a step as someone must who does not know the seed: whatever chance decides comes from
// `guess`. The generator is left at 0.
unsigned board_step_blind(OuroGame *game, const OuroDirection *turns, uint64_t guess);

// Whether the seat's snake is gone until the next round, while others play on.
bool board_is_out(const OuroGame *game, int seat);

// Whether every person is out. `people` has a bit for each of their seats.
bool board_is_hastened(const OuroGame *game, unsigned people);

// How long after a step with these events the next one is due.
int board_wait_ms(const OuroGame *game, unsigned events, unsigned people);

#endif
