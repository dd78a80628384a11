// A set of the board's cells, kept as rows of bits: cell (x, y) is bit x of rows[y].
//
// A row of the board fits in one number, so a single operation handles all of its cells. Shifting
// a row by one moves every cell sideways, and `&` keeps those that are open. A flood that would
// visit 400 cells one by one is then a few passes over 20 numbers.
#ifndef ENGINE_BOARD_CELL_SET_H
#define ENGINE_BOARD_CELL_SET_H

#include "ouro/game.h"

typedef struct {
    int width;
    int height;
    bool wrap;
    uint64_t rows[OURO_MAX_SIDE]; // only the first `height` are in use
} OuroCellSet;

// Each of these makes a set for the game's board: of no cell, of all, or of the free ones.
void ouro_cells_none(OuroCellSet *set, const OuroGame *game);
void ouro_cells_all(OuroCellSet *set, const OuroGame *game);
void ouro_cells_vacant(OuroCellSet *set, const OuroGame *game);

// The cells that are not solid, and the solid ones with one of the `passable` OURO_IS_ flags.
void ouro_cells_open(OuroCellSet *set, const OuroGame *game, unsigned passable);

// Takes out the cells that are no more than so many steps from one, over any wall.
void ouro_cells_remove_near(OuroCellSet *set, const OuroGame *game, OuroCell cell, int steps);

void ouro_cells_keep(OuroCellSet *set, const OuroCellSet *kept);
void ouro_cells_remove(OuroCellSet *set, const OuroCellSet *removed);

int ouro_cells_count(const OuroCellSet *set);

// The cell with `rank` others of the set before it in reading order. There must be one.
OuroCell ouro_cells_pick(const OuroCellSet *set, const OuroGame *game, int rank);

// Grows the set into every `open` cell that it leads to, and with `corners` diagonally too.
void ouro_cells_flood(OuroCellSet *set, const OuroCellSet *open, bool corners);

// A flood that goes a step at a time, for when distance matters.
typedef struct {
    OuroCellSet front; // what the latest step reached
    OuroCellSet dry;   // the open cells that are not reached yet
    int top;           // the front has no cell above this row,
    int bottom;        // nor below this one
} OuroWave;

// Starts with no front. The caller fills in `dry` first, and adds the starting cells after.
void ouro_wave_begin(OuroWave *wave, const OuroGame *game);
void ouro_wave_add(OuroWave *wave, int x, int y);

// Takes a step, and returns whether that reached any cell.
bool ouro_wave_advance(OuroWave *wave);

static inline bool ouro_cells_have(const OuroCellSet *set, const OuroGame *game, OuroCell cell) {
    return game->tiles[cell] != OURO_TILE_EDGE &&
           set->rows[ouro_cell_y(game, cell)] >> ouro_cell_x(game, cell) & 1U;
}

static inline void ouro_cells_add(OuroCellSet *set, const OuroGame *game, OuroCell cell) {
    set->rows[ouro_cell_y(game, cell)] |= (uint64_t)1 << ouro_cell_x(game, cell);
}

// Takes the first cell out of a row that is not empty, and returns its x.
static inline int ouro_row_take(uint64_t *row) {
    int x = __builtin_ctzll(*row);
    *row &= *row - 1; // subtracting 1 changes the lowest bit that is set, and none above it
    return x;
}

static inline uint64_t ouro_row_full(const OuroCellSet *set) {
    return UINT64_MAX >> (OURO_MAX_SIDE - set->width);
}

// A row with each of its cells moved one to the left, or to the right.
static inline uint64_t ouro_row_left(const OuroCellSet *set, uint64_t row) {
    return row >> 1 | (set->wrap ? (row & 1U) << (set->width - 1) : 0);
}

static inline uint64_t ouro_row_right(const OuroCellSet *set, uint64_t row) {
    return (row << 1 & ouro_row_full(set)) | (set->wrap ? row >> (set->width - 1) : 0);
}

static inline uint64_t ouro_row_beside(const OuroCellSet *set, uint64_t row) {
    return ouro_row_left(set, row) | ouro_row_right(set, row);
}

// Row y, which may lie one beyond the board. That is the far side with wrap, and else empty.
static inline uint64_t ouro_row_at(const OuroCellSet *set, int y) {
    if (y >= 0 && y < set->height) {
        return set->rows[y];
    }
    return set->wrap ? set->rows[y < 0 ? set->height - 1 : 0] : 0;
}

#endif
