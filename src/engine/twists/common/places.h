// Where a twist may put things, so that nobody dies unfairly and nothing is out of reach.
#ifndef ENGINE_TWISTS_COMMON_PLACES_H
#define ENGINE_TWISTS_COMMON_PLACES_H

#include "engine/board/cell_set.h"

enum {
    OURO_FAIR_STEPS = 3 // nothing solid appears within so many steps of a head
};

// The difference of two places along a side, or with wrap the other way round if that is shorter.
static inline int ouro_shortest(int difference, int side, bool wrap) {
    if (wrap && 2 * difference > side) {
        return difference - side;
    }
    return wrap && 2 * difference < -side ? difference + side : difference;
}

// The shortest way from one cell to another, over any wall and across joined edges.
OuroPoint ouro_offset(const OuroGame *game, OuroCell from, OuroCell to);
int ouro_distance(const OuroGame *game, OuroCell from, OuroCell to);

// The cell one step away in any of eight directions. Beyond a solid edge, a cell of the frame.
OuroCell ouro_shifted(const OuroGame *game, OuroCell cell, int dx, int dy);

// Whether such a step passes no corner between two walls.
bool ouro_shift_is_open(const OuroGame *game, OuroCell cell, int dx, int dy);

// How many open cells lie straight ahead of a cell, up to `most`.
int ouro_runway(const OuroGame *game, OuroCell cell, OuroDirection way, int most);

// Solid, and not a body.
static inline bool ouro_is_fixed(const OuroGame *game, OuroCell cell) {
    return ouro_cell_is(game, cell, OURO_IS_SOLID) && !ouro_cell_is(game, cell, OURO_IS_BODY);
}

// Within OURO_FAIR_STEPS of one.
bool ouro_is_near_a_head(const OuroGame *game, OuroCell cell);

// The cells that a head can get to without pushing.
void ouro_cells_reached(OuroCellSet *reached, const OuroGame *game);

// Takes the cells that do not suit some purpose out of a set.
typedef void OuroFits(const OuroGame *game, OuroCellSet *cells, const void *context);

OuroFits ouro_is_away_from_heads;

// For something solid: away from the heads, and touching no wall even at a corner, so that it can
// neither cut the board in two nor make a dead end.
OuroFits ouro_stands_alone;

// Draws one of the free cells that a head can reach and that fit, or gives 0. `fits` may be NULL.
OuroCell ouro_draw_cell(OuroGame *game, OuroFits *fits, const void *context);

#endif
