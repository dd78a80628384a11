// Tells when a game that nobody watches is going nowhere.
#ifndef ARENA_PROGRESS_H
#define ARENA_PROGRESS_H

#include "ouro/game.h"

// Starts as all zeroes.
typedef struct {
    int longest;   // the snakes together
    uint32_t step; // at which they were that long
} Progress;

// Call before each step.
bool progress_has_stalled(Progress *progress, const OuroGame *game);

#endif
