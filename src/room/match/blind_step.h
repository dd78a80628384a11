// A step as a room's client must play it: without the random generator, which only the server has.
// The server plays each step this way too, to learn what its clients will get wrong.
#ifndef ROOM_MATCH_BLIND_STEP_H
#define ROOM_MATCH_BLIND_STEP_H

#include "ouro/game.h"

// The input that a seat's turn becomes. A turn back into the snake's own neck is dropped.
OuroDirection input_of_turn(const OuroGame *game, int seat, OuroDirection turn);

// No input if going straight on is safe, and otherwise the first way that is. It takes no time.
OuroDirection safe_turn(const OuroGame *game, int seat);

// Plays one step and returns its events. Whatever chance decides comes from `guess`.
unsigned blind_step(OuroGame *game, const OuroDirection *turns, uint64_t guess);

#endif
