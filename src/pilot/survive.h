// Play without a tour: the `tail` strategy, and every strategy's way out of an untidy position.
#ifndef PILOT_SURVIVE_H
#define PILOT_SURVIVE_H

#include "pilot/trail.h"

// Takes the shortest route to food. If there is none, or unless `reckless` it would cut the head
// off from the tail, returns false and plans nothing.
bool ouro_survive_eat(const OuroMap *map, OuroTrail *trail, bool reckless);

// Plays for time, tidying the body and keeping or regaining a way to the tail. Plans
// nothing if every move crashes.
void ouro_survive_wander(const OuroMap *map, OuroTrail *trail, uint64_t *random);

#endif
