// Picks the few colours that a GIF may have, and finds the nearest for any other.
#ifndef CLI_ANIMATION_COLOUR_TABLE_H
#define CLI_ANIMATION_COLOUR_TABLE_H

#include "cli/animation/raster.h"

enum {
    TABLE_COLOURS = 127, // with one for "as before", an index takes seven bits
    TABLE_BIN_BITS = 6,  // colours that agree in this many bits a channel count as one
    TABLE_BINS = 1 << (3 * TABLE_BIN_BITS),
};

// Large, and empty when zeroed.
typedef struct {
    uint32_t colours[TABLE_COLOURS];
    uint32_t pixel_counts[TABLE_BINS];
    uint8_t found[TABLE_BINS]; // an index plus one, or 0 until the bin is first looked up
} ColourTable;

void colour_table_sample(ColourTable *table, const Raster *raster);

// Takes those of the theme's colours that the samples show as they are, and adds those that the
// samples need most.
void colour_table_choose(ColourTable *table, const Theme *theme);

uint8_t colour_table_index(ColourTable *table, uint32_t colour);

#endif
