// The board as planes of numbers, for a convolutional network.
#ifndef BATCH_CHANNELS_H
#define BATCH_CHANNELS_H

#include "ouro/batch.h"

// The bytes of one player's planes.
size_t ouro_channels_size(const OuroBatchConfig *config);

void ouro_channels_observe(const OuroBatchConfig *config, const OuroGame *game, int seat,
                           uint8_t *channels);

#endif
