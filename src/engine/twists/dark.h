// The light of the twist `dark`, for code that needs the whole of it at once.
#ifndef ENGINE_TWISTS_DARK_H
#define ENGINE_TWISTS_DARK_H

#include "ouro/game.h"

// A cell is lit if the square of its distance from a head is no more than this. For a listed game
// whose `light` is not 0.
static inline int ouro_light_squared(const OuroGame *game) {
    return game->lists.light * game->lists.light / (OURO_LIGHT_PER_CELL * OURO_LIGHT_PER_CELL);
}

#endif
