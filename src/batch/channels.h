// The board as planes of numbers, for a convolutional network.
#ifndef BATCH_CHANNELS_H
#define BATCH_CHANNELS_H

#include "ouro/batch.h"

// The bytes of one player's planes.
size_t ouro_channels_size(const OuroGame *game, int cell_size);

void ouro_channels_observe(const OuroGame *game, int seat, int cell_size, uint8_t *channels);

#endif
