// Spreads from the head along the lanes, a step at a time, into body cells too once the tail has
// left them. It supposes that the snake can always wait for an opening.
#ifndef PILOT_FLOOD_H
#define PILOT_FLOOD_H

#include "pilot/trail.h"

typedef struct {
    int steps;
    int free;  // how many cells were free at the start
    int dry;   // how many of those it has not reached
    int front; // where in `reached` the cells of the latest step begin
    int count;
    OuroCell reached[OURO_MAX_AREA + 1];
    int16_t entered[OURO_MAX_CELLS]; // as in the trail, but closed for good once reached
} OuroFlood;

// Counts of cells that are not yet reached, each summed over some steps.
typedef struct {
    int64_t dry;
    int64_t dry_squared;
    int64_t vacated; // cells that the tail has left since the start
} OuroFloodSums;

void ouro_flood_begin(OuroFlood *flood, const OuroMap *map, const OuroTrail *trail);

// Spreads until it has taken `steps` in all, or no cell is left dry that can ever be reached.
OuroFloodSums ouro_flood_spread(OuroFlood *flood, const OuroMap *map, const OuroTrail *trail,
                                int steps);

// How many steps it takes to reach the nearest food.
int ouro_flood_to_food(const OuroMap *map, const OuroTrail *trail);

#endif
