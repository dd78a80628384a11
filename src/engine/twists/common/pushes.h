// How far something that is pushed has to go.
#ifndef ENGINE_TWISTS_COMMON_PUSHES_H
#define ENGINE_TWISTS_COMMON_PUSHES_H

#include "ouro/game.h"

enum {
    OURO_UNPUSHABLE = UINT8_MAX
};

typedef struct {
    uint8_t counts[OURO_MAX_CELLS]; // for each of the game's cells
    OuroCell cells[OURO_MAX_AREA];  // those that have a count, the lowest first
    int cell_count;
} OuroPushes;

// Counts the fewest pushes that take something from a cell to a mark, if bodies and other pushable
// things are out of the way by then. It counts up to `least`, and on until it has met everything
// pushable; any cell further off is left OURO_UNPUSHABLE.
void ouro_count_pushes(const OuroGame *game, int least, OuroPushes *pushes);

#endif
