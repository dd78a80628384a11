// Sets of cells as rows of bits: making them from a board, counting them, and flooding.
#include "engine/board/cell_set.h"

#include "engine/board/words.h"

#include <assert.h>
#include <string.h>

static void take_shape(OuroCellSet *set, const OuroGame *game) {
    assert(game->rules.width >= OURO_MIN_SIDE);
    set->width = game->rules.width;
    set->height = game->rules.height;
    set->wrap = game->rules.wrap;
}

void ouro_cells_none(OuroCellSet *set, const OuroGame *game) {
    take_shape(set, game);
    memset(set->rows, 0, game->rules.height * sizeof *set->rows);
}

void ouro_cells_all(OuroCellSet *set, const OuroGame *game) {
    take_shape(set, game);
    for (int y = 0; y < set->height; y++) {
        set->rows[y] = ouro_row_full(set);
    }
}

// Reading a row may run on into the next, which is then masked off.
void ouro_cells_vacant(OuroCellSet *set, const OuroGame *game) {
    const uint64_t gather = 0x0102040810204080U; // moves byte i's lowest bit to bit 56 + i
    take_shape(set, game);
    for (int y = 0; y < set->height; y++) {
        const uint8_t *tiles = &game->tiles[ouro_cell_at(game, 0, y)];
        uint64_t row = 0;
        for (int x = 0; x < set->width; x += OURO_WORD) {
            row |= (ouro_free_among_eight(tiles + x) * gather >> 56) << x;
        }
        set->rows[y] = row & ouro_row_full(set);
    }
}

// Most cells are free, so only the others are looked up.
void ouro_cells_open(OuroCellSet *set, const OuroGame *game, unsigned passable) {
    ouro_cells_vacant(set, game);
    for (int y = 0; y < set->height; y++) {
        for (uint64_t taken = ouro_row_full(set) & ~set->rows[y]; taken;) {
            int x = ouro_row_take(&taken);
            unsigned flags = ouro_tiles[game->tiles[ouro_cell_at(game, x, y)]].flags;
            bool open = !(flags & OURO_IS_SOLID) || flags & passable;
            set->rows[y] |= (uint64_t)open << x;
        }
    }
}

static void remove_from_row(OuroCellSet *set, int y, uint64_t cells) {
    if (y >= 0 && y < set->height) {
        set->rows[y] &= ~cells;
    } else if (set->wrap) {
        set->rows[(y % set->height + set->height) % set->height] &= ~cells;
    }
}

// They make a diamond, which widens from its tips to its middle.
void ouro_cells_remove_near(OuroCellSet *set, const OuroGame *game, OuroCell cell, int steps) {
    int y = ouro_cell_y(game, cell);
    uint64_t span = (uint64_t)1 << ouro_cell_x(game, cell);
    for (int dy = steps; dy >= 0; dy--) {
        remove_from_row(set, y - dy, span);
        remove_from_row(set, y + dy, span);
        span |= ouro_row_beside(set, span);
    }
}

void ouro_cells_keep(OuroCellSet *set, const OuroCellSet *kept) {
    for (int y = 0; y < set->height; y++) {
        set->rows[y] &= kept->rows[y];
    }
}

void ouro_cells_remove(OuroCellSet *set, const OuroCellSet *removed) {
    for (int y = 0; y < set->height; y++) {
        set->rows[y] &= ~removed->rows[y];
    }
}

int ouro_cells_count(const OuroCellSet *set) {
    int count = 0;
    for (int y = 0; y < set->height; y++) {
        count += __builtin_popcountll(set->rows[y]);
    }
    return count;
}

OuroCell ouro_cells_pick(const OuroCellSet *set, const OuroGame *game, int rank) {
    int y = 0;
    for (int count; (count = __builtin_popcountll(set->rows[y])) <= rank; y++) {
        rank -= count;
    }
    uint64_t row = set->rows[y];
    for (; rank > 0; rank--) {
        ouro_row_take(&row);
    }
    return ouro_cell_at(game, ouro_row_take(&row), y);
}

// Lets the flood into one row from those above and below, and along it. Returns whether it grew.
static inline bool flood_row(OuroCellSet *set, int y, uint64_t open, bool corners) {
    uint64_t dry = open & ~set->rows[y];
    if (!dry) {
        return false;
    }
    uint64_t near = ouro_row_at(set, y - 1) | ouro_row_at(set, y + 1);
    uint64_t wet = (near | ouro_row_beside(set, set->rows[y] | (corners ? near : 0))) & dry;
    bool grew = wet != 0;
    for (; wet; wet = ouro_row_beside(set, wet) & dry) {
        set->rows[y] |= wet;
        dry &= ~wet;
    }
    return grew;
}

// Sweeps down the board and up again, for as long as that finds anything.
void ouro_cells_flood(OuroCellSet *set, const OuroCellSet *open, bool corners) {
    for (bool grew = true; grew;) {
        for (int y = 0; y < set->height; y++) {
            flood_row(set, y, open->rows[y], corners);
        }
        grew = false;
        for (int y = set->height - 1; y >= 0; y--) {
            grew |= flood_row(set, y, open->rows[y], corners);
        }
    }
}

void ouro_wave_begin(OuroWave *wave, const OuroGame *game) {
    ouro_cells_none(&wave->front, game);
    wave->top = game->rules.wrap ? 0 : game->rules.height;
    wave->bottom = game->rules.wrap ? game->rules.height - 1 : -1;
}

void ouro_wave_add(OuroWave *wave, int x, int y) {
    wave->front.rows[y] |= (uint64_t)1 << x;
    wave->dry.rows[y] &= ~((uint64_t)1 << x);
    if (y < wave->top) {
        wave->top = y;
    }
    if (y > wave->bottom) {
        wave->bottom = y;
    }
}

// The front is replaced row by row, so `above` and `last_below` keep what two rows held before.
bool ouro_wave_advance(OuroWave *wave) {
    OuroCellSet *front = &wave->front;
    wave->top -= wave->top > 0;
    wave->bottom += wave->bottom < front->height - 1;
    uint64_t above = ouro_row_at(front, wave->top - 1);
    uint64_t last_below = ouro_row_at(front, wave->bottom + 1);
    uint64_t any = 0;
    for (int y = wave->top; y <= wave->bottom; y++) {
        uint64_t row = front->rows[y];
        uint64_t below = y < wave->bottom ? front->rows[y + 1] : last_below;
        uint64_t reached = (above | below | ouro_row_beside(front, row)) & wave->dry.rows[y];
        front->rows[y] = reached;
        wave->dry.rows[y] &= ~reached;
        any |= reached;
        above = row;
    }
    return any != 0;
}
