// Where food falls.
#include "engine/food.h"

#include "engine/grid.h"
#include "engine/random.h"

OuroCell ouro_free_cell(const OuroGame *game, int rank) {
    OuroCell cell = 0;
    for (int seen = 0; seen <= rank; cell++) {
        seen += game->tiles[cell] == OURO_TILE_FREE;
    }
    return (OuroCell)(cell - 1);
}

// One pick among the free cells. Trying random cells until one is free would take ever longer as
// the board fills, and for ever once it is full.
void ouro_food_drop(OuroGame *game) {
    if (game->free_cells > 0) {
        int rank = ouro_random_below(&game->random, game->free_cells);
        ouro_grid_fill(game, ouro_free_cell(game, rank), OURO_TILE_FOOD);
    }
}
