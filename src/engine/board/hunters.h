// The snakes that cross the board after the player, in Reverse and in the twist `hunters`. They
// count time in the steps of Reverse.
#ifndef ENGINE_BOARD_HUNTERS_H
#define ENGINE_BOARD_HUNTERS_H

#include "ouro/game.h"

// Returns whether any has changed its cell.
bool ouro_hunters_move(OuroGame *game);

// Sends those that are due, more and of worse kinds as `points` rise, and returns the events.
unsigned ouro_hunters_send(OuroGame *game, uint32_t points);

// The ending of whoever is on that cell, or OURO_ENDING_NONE if no hunter is.
OuroEnding ouro_hunters_ending_at(const OuroGame *game, OuroCell cell);

#endif
