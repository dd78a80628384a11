// A position as the few bytes in which its game differs from another. That knows nothing of the
// rules, so it holds whatever any twist keeps.
#ifndef LEVELS_POSITION_H
#define LEVELS_POSITION_H

#include "ouro/game.h"

enum {
    POSITION_MAX_BYTES = 2 * sizeof(OuroGame)
};

// Clears what only tells how a game got where it is, so that equal positions hold equal bytes.
void position_forget_history(OuroGame *game);

// Returns the number of bytes. Past the part that it uses, `base` must hold zeros.
size_t position_pack(const OuroGame *base, const OuroGame *game, uint8_t *bytes);

void position_unpack(const OuroGame *base, const uint8_t *bytes, size_t length, OuroGame *game);

#endif
