// A position built from lists of cells, as a bot line has them. Unlike a text board it can hold
// health, stacked and jumping bodies, and hunters.
//
// Open a sketch, add walls, food and hazards, then pieces, then the snakes by seat and any hunters,
// and close it. After an error the sketch is of no use.
#ifndef OURO_SKETCH_H
#define OURO_SKETCH_H

#include "ouro/game.h"

#include <stddef.h>

// What no game could hold. A message is the cause and then the cells: "two things lie on" [3,4].
typedef struct {
    const char *cause; // in English, or NULL if all is well
    int cell_count;
    OuroPoint cells[2];
} OuroSketchError;

OURO_API OuroSketchError ouro_sketch_open(OuroGame *game, const OuroRules *rules);

// A wall or a food; with twists, any piece, which may lie on what was given as a wall.
OURO_API OuroSketchError ouro_sketch_tile(OuroGame *game, OuroPoint at, OuroTile tile, int group,
                                          OuroPoint drift);

// All of a Melee's hazards, with a cell given once for each of its layers. In a royale, the safe
// rectangle is the smallest that holds every cell without one, and it shrinks after `shrink_wait`
// steps, or with 0 after the rules' `shrink_every`.
OURO_API OuroSketchError ouro_sketch_hazards(OuroGame *game, const OuroPoint *points, int count,
                                             int shrink_wait);

// `points` runs from head to tail, and is empty for a snake that is out. Where they do not tell
// which way each segment runs, `ways` does: an OuroDirection, plus OURO_DIRECTIONS for a gap. Else
// NULL. `health` counts only in Melee.
OURO_API OuroSketchError ouro_sketch_snake(OuroGame *game, int seat, const OuroPoint *points,
                                           int length, const uint8_t *ways, int health);

OURO_API OuroSketchError ouro_sketch_hunter(OuroGame *game, OuroHunterKind kind,
                                            const OuroPoint *points, int length, int moves,
                                            int wait);

// The numbers are those of OuroLists, and count only with twists.
OURO_API OuroSketchError ouro_sketch_close(OuroGame *game, int growing, int confusion, int light);

// Does all of the above with a bot line's text. The game has the given rules, whatever the line
// says of its own, and its count of steps starts at 0.
OURO_API OuroSketchError ouro_sketch_line(OuroGame *game, const OuroRules *rules, const char *text,
                                          size_t length);

#endif
