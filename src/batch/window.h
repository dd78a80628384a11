// The window of cells around a player's head.
#ifndef BATCH_WINDOW_H
#define BATCH_WINDOW_H

#include "batch/layout.h"

// Multiplying a cell by this, and dropping RECIPROCAL_BITS, divides it by the stride.
static inline size_t ouro_reciprocal(size_t stride) {
    return (1U << RECIPROCAL_BITS) / stride + 1;
}

void ouro_window_prepare(WindowTables *tables, const OuroGame *game);

// Writes the windows of the games from `first` up to `end`, laid out as in OuroBatchOutput.
void ouro_window_observe(const OuroBatch *batch, Seats seats, size_t first, size_t end,
                         uint8_t *windows);

#endif
