// Picks the few colours that a GIF may have, and finds the nearest for any other.
#include "cli/animation/colour_table.h"

#include <limits.h>

enum {
    CHANNELS = 3,
    DROPPED_BITS = CHAR_BIT - TABLE_BIN_BITS,
    BIN_MASK = (1 << TABLE_BIN_BITS) - 1,
};

static uint32_t bin_of(uint32_t colour) {
    uint32_t bin = 0;
    for (int channel = 0; channel < CHANNELS; channel++) {
        bin |= (colour >> (channel * CHAR_BIT + DROPPED_BITS) & BIN_MASK)
               << channel * TABLE_BIN_BITS;
    }
    return bin;
}

static uint32_t middle_of(uint32_t bin) {
    uint32_t colour = 0;
    for (int channel = 0; channel < CHANNELS; channel++) {
        uint32_t level = (bin >> channel * TABLE_BIN_BITS & BIN_MASK) << DROPPED_BITS;
        colour |= (level | 1U << (DROPPED_BITS - 1)) << channel * CHAR_BIT;
    }
    return colour;
}

static int squared_distance(uint32_t a, uint32_t b) {
    int sum = 0;
    for (int shift = 0; shift < CHANNELS * CHAR_BIT; shift += CHAR_BIT) {
        int gap = (uint8_t)(a >> shift) - (uint8_t)(b >> shift);
        sum += gap * gap;
    }
    return sum;
}

static int nearest_index(const ColourTable *table, int count, uint32_t colour) {
    int nearest = 0;
    for (int index = 1; index < count; index++) {
        if (squared_distance(table->colours[index], colour) <
            squared_distance(table->colours[nearest], colour)) {
            nearest = index;
        }
    }
    return nearest;
}

void colour_table_sample(ColourTable *table, const Raster *raster) {
    for (int i = 0; i < raster->width * raster->height; i++) {
        table->pixel_counts[bin_of(raster->pixels[i])]++;
    }
}

// The colour that the first `count` serve worst, all its pixels taken together.
static uint32_t neediest_colour(const ColourTable *table, int count) {
    uint32_t neediest = 0;
    uint64_t most = 0;
    for (uint32_t bin = 0; bin < TABLE_BINS; bin++) {
        if (table->pixel_counts[bin] > 0) {
            uint32_t colour = middle_of(bin);
            uint32_t nearest = table->colours[nearest_index(table, count, colour)];
            uint64_t need = (uint64_t)table->pixel_counts[bin] * squared_distance(nearest, colour);
            if (need > most && bin_of(nearest) != bin) {
                most = need;
                neediest = colour;
            }
        }
    }
    return neediest;
}

void colour_table_choose(ColourTable *table, const Theme *theme) {
    int count = 0;
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        if (colour == COLOUR_FLOOR || table->pixel_counts[bin_of(theme->colours[colour])] > 0) {
            table->colours[count++] = theme->colours[colour];
        }
    }
    for (; count < TABLE_COLOURS; count++) {
        table->colours[count] = neediest_colour(table, count);
    }
}

uint8_t colour_table_index(ColourTable *table, uint32_t colour) {
    uint32_t bin = bin_of(colour);
    if (table->found[bin] == 0) {
        table->found[bin] = (uint8_t)(nearest_index(table, TABLE_COLOURS, middle_of(bin)) + 1);
    }
    return table->found[bin] - 1;
}
