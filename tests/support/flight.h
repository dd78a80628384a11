// Games flown by the autopilot, for its tests.
#ifndef OURO_TESTS_FLIGHT_H
#define OURO_TESTS_FLIGHT_H

#include "pilot/state.h"

OuroGame flight_start(int width, int height, bool wrap, uint64_t seed);

// The one shared pilot, reset. It searches little, so that games are quick under the sanitizers.
OuroPilot *flight_pilot(OuroStrategy strategy);

// Plays one step, and returns its events.
unsigned flight_step(OuroPilot *pilot, OuroGame *game);

// Plays until the game ends or the snake is `length` long. Fails the test if it goes on for ever.
void flight_until(OuroPilot *pilot, OuroGame *game, int length);

// Moves the game's only food to a cell that is free, or holds it already.
void flight_place_food(OuroGame *game, OuroCell cell);

#endif
