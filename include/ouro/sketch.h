// A position built from lists of cells, as a bot line has them. Unlike a text board it can hold
// health, stacked and jumping bodies, and hunters.
//
// Open a sketch, add walls and food, then pieces, then snakes and hunters, and close it. Each of
// these gives false for what no game could hold, and the sketch is then of no use.
#ifndef OURO_SKETCH_H
#define OURO_SKETCH_H

#include "ouro/game.h"

OURO_API bool ouro_sketch_open(OuroGame *game, const OuroRules *rules);

// A wall or a food; with twists, any piece, which may lie on what was given as a wall.
OURO_API bool ouro_sketch_tile(OuroGame *game, OuroPoint at, OuroTile tile, int group,
                               OuroPoint drift);

// `points` runs from head to tail, and is empty for a snake that is out. Where they do not tell
// which way each segment runs, `ways` does: an OuroDirection, plus OURO_DIRECTIONS for a gap. Else
// NULL.
OURO_API bool ouro_sketch_snake(OuroGame *game, int seat, const OuroPoint *points, int length,
                                const uint8_t *ways, int health);

OURO_API bool ouro_sketch_hunter(OuroGame *game, OuroHunterKind kind, const OuroPoint *points,
                                 int length, int moves, int wait);

// The numbers are those of OuroLists, and count only with twists.
OURO_API bool ouro_sketch_close(OuroGame *game, int growing, int confusion, int light);

#endif
