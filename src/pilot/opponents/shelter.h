// How the opponents weigh hazards.
#ifndef PILOT_OPPONENTS_SHELTER_H
#define PILOT_OPPONENTS_SHELTER_H

#include "ouro/hazard.h"

// The health that hazards take on the shortest way from a cell, that one included, to food or to a
// cell that does no harm. It is 0 in a game without hazards, and OURO_FULL_HEALTH at most.
int ouro_cost_of_shelter(const OuroGame *game, OuroCell from);

#endif
