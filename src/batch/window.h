// The window of cells around a player's head.
#ifndef BATCH_WINDOW_H
#define BATCH_WINDOW_H

#include "batch/layout.h"

void ouro_window_prepare(WindowTables *tables, const OuroGame *game);

// Writes the windows of the games from `first` up to `end`, laid out as in OuroBatchOutput.
void ouro_window_observe(const OuroBatch *batch, Seats seats, size_t first, size_t end,
                         uint8_t *windows);

#endif
