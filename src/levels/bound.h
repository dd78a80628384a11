// How many moves a puzzle still needs at the least, so that a search can try the likely ones first.
#ifndef LEVELS_BOUND_H
#define LEVELS_BOUND_H

#include "ouro/game.h"

enum {
    BOUND_NEVER = UINT16_MAX,
    BOUND_TREES = 1024,
};

// A target is a cell that the head has yet to enter: a food, a box, its key, or a mark that will
// be food. They never move, so a set of them is a bit for each of the first position's.
typedef struct {
    int target_count;
    bool walks_to_all; // every target is needed, and no portal shortens the way between them
    bool flips;        // a meal puts the head where the tail was
    int magnet_reach;  // or 0
    int ring_reach;    // the most steps from any cell of a ring to a food inside it, or 0
    OuroCell targets[OURO_MAX_PIECES];
    uint64_t bits[OURO_MAX_CELLS];
    uint16_t steps[OURO_MAX_PIECES][OURO_MAX_CELLS]; // from each target
    struct {
        uint64_t targets;
        uint32_t length;
    } trees[BOUND_TREES]; // those last measured
} Bound;

// Without `counts_flips`, a puzzle with `flip` gets only the way to the nearest target.
void bound_prepare(Bound *bound, const OuroGame *game, bool counts_flips);

// BOUND_NEVER if something is out of reach.
uint32_t bound_of(Bound *bound, const OuroGame *game);

#endif
