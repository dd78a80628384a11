// Where food falls.
//
// The game always knows how many cells are free. It draws one number below that count, called the
// rank, and walks along the board to the free cell with that many before it. Walking is the only
// part of a plain step that looks at the whole board, so it counts eight cells at a time.
#include "engine/board/food.h"

#include "engine/board/grid.h"
#include "engine/board/random.h"
#include "engine/board/words.h"

enum {
    BLOCK = 4 * OURO_WORD,
};

// Counts the free tiles among `count`, a word at a time.
static inline int count_free(const uint8_t *tiles, int count) {
    uint64_t counts = 0; // one in each byte
#pragma GCC unroll 4
    for (int i = 0; i < count; i += OURO_WORD) {
        counts += ouro_free_among_eight(tiles + i);
    }
    return (int)(counts * OURO_EVERY_BYTE >> 56); // the product's top byte is the sum of them all
}

// Skips runs of `run` tiles for as long as the cell that is sought lies beyond them.
static inline int skip_runs(const OuroGame *game, int cell, int *rank, int run) {
    for (int last = ouro_cell_count(game) - run; cell <= last; cell += run) {
        int free_tiles = count_free(&game->tiles[cell], run);
        if (free_tiles > *rank) {
            break;
        }
        *rank -= free_tiles;
    }
    return cell;
}

OuroCell ouro_free_cell(const OuroGame *game, int rank) {
    int cell = skip_runs(game, game->stride, &rank, BLOCK);
    cell = skip_runs(game, cell, &rank, OURO_WORD);
    for (; rank >= 0; cell++) {
        rank -= game->tiles[cell] == OURO_TILE_FREE;
    }
    return (OuroCell)(cell - 1);
}

// One pick among the free cells. Trying random cells until one is free would take ever longer as
// the board fills, and for ever once it is full.
int ouro_food_pick(OuroGame *game) {
    return ouro_random_below(&game->random, game->free_cells);
}

void ouro_food_drop(OuroGame *game) {
    if (game->free_cells > 0) {
        ouro_grid_fill(game, ouro_free_cell(game, ouro_food_pick(game)), OURO_TILE_FOOD);
    }
}
