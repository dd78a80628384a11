// Spreads from the head along the lanes, a step at a time, into body cells too once the tail has
// left them. It supposes that the snake can always wait for an opening.
#ifndef PILOT_FLOOD_H
#define PILOT_FLOOD_H

#include "pilot/trail.h"

typedef struct {
    int steps;
    int dry;   // how many of the cells that were free at the start it has not reached
    int front; // where in `reached` the cells of the latest step begin
    int count;
    OuroCell reached[OURO_MAX_AREA + 1];
    int16_t entered[OURO_MAX_CELLS]; // as in the trail, but closed for good once reached
} OuroFlood;

void ouro_flood_begin(OuroFlood *flood, const OuroMap *map, const OuroTrail *trail);

// Returns false, and takes no step, if no cell is left dry or none can ever be reached.
bool ouro_flood_step(OuroFlood *flood, const OuroMap *map, const OuroTrail *trail);

// How many steps it takes to reach the nearest food.
int ouro_flood_to_food(const OuroMap *map, const OuroTrail *trail);

#endif
