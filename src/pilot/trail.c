// The snake in the pilot's imagination: its real body, followed by the route being tried.
#include "pilot/trail.h"

void ouro_trail_read(OuroTrail *trail, const OuroGame *game) {
    for (int cell = 0; cell < ouro_cell_count(game); cell++) {
        trail->entered[cell] = OURO_NEVER_ENTERED;
    }
    trail->entered[OURO_NO_CELL] = OURO_NEVER_LEFT;
    trail->tail = 0;
    trail->start = game->snakes[0].length - 1;
    trail->head = trail->start;
    OuroCell cell = game->snakes[0].tail;
    for (int index = 0; index <= trail->start; index++) {
        trail->cells[index] = cell;
        trail->entered[cell] = (int16_t)index;
        cell = ouro_neighbour(game, cell, ouro_body_direction(game, cell));
    }
}

void ouro_trail_rewind(OuroTrail *trail) {
    for (; trail->head > trail->start; trail->head--) {
        trail->entered[ouro_trail_head(trail)] = OURO_NEVER_ENTERED;
    }
    // The route may have crossed any body cell that the tail has left.
    for (int index = 0; index <= trail->tail && index <= trail->start; index++) {
        trail->entered[trail->cells[index]] = (int16_t)index;
    }
    trail->tail = 0;
}
