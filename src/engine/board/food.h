// Where food falls.
#ifndef ENGINE_BOARD_FOOD_H
#define ENGINE_BOARD_FOOD_H

#include "ouro/game.h"

// The free cell with `rank` free cells before it in reading order. `rank` < game->free_cells.
OuroCell ouro_free_cell(const OuroGame *game, int rank);

// Draws the rank of the free cell for the next food. There must be one.
int ouro_food_pick(OuroGame *game);

// Puts a food on a free cell, if one is left.
void ouro_food_drop(OuroGame *game);

#endif
