// Where food falls.
#ifndef ENGINE_BOARD_FOOD_H
#define ENGINE_BOARD_FOOD_H

#include "ouro/game.h"

enum {
    OURO_WORD = sizeof(uint64_t) // the tiles that can be looked at in one go
};

#define OURO_EVERY_BYTE 0x0101010101010101U

// A word whose byte i is 1 if tile i is free, and else 0. A free tile is 0 and no tile reaches
// 0x80, so only subtracting a free one from 0x80 leaves the top bit set.
static inline uint64_t ouro_free_among_eight(const uint8_t *tiles) {
    uint64_t word;
    __builtin_memcpy(&word, tiles, sizeof word);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    word = __builtin_bswap64(word);
#endif
    return (OURO_EVERY_BYTE * 0x80 - word) >> 7 & OURO_EVERY_BYTE;
}

// The free cell with `rank` free cells before it in reading order. `rank` < game->free_cells.
OuroCell ouro_free_cell(const OuroGame *game, int rank);

// Draws the rank of the free cell for the next food. There must be one.
int ouro_food_pick(OuroGame *game);

// Puts a food on a free cell, if one is left.
void ouro_food_drop(OuroGame *game);

#endif
