// How far something that is pushed has to go.
#ifndef ENGINE_TWISTS_COMMON_PUSHES_H
#define ENGINE_TWISTS_COMMON_PUSHES_H

#include "ouro/game.h"

enum {
    OURO_UNPUSHABLE = UINT8_MAX
};

// Writes for each of the game's cells the fewest pushes that take something from there to a mark,
// if bodies and other pushable things are out of the way by then.
void ouro_count_pushes(const OuroGame *game, uint8_t *pushes);

#endif
