// Tells when a game that nobody watches is going nowhere.
#ifndef ARENA_STALL_H
#define ARENA_STALL_H

#include "ouro/game.h"

// Starts as all zeroes.
typedef struct {
    int longest;   // the snakes together
    uint32_t step; // at which they were that long
} StallWatch;

// Call before each step.
bool game_has_stalled(StallWatch *watch, const OuroGame *game);

#endif
