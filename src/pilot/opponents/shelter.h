// How the opponents weigh hazards.
#ifndef PILOT_OPPONENTS_SHELTER_H
#define PILOT_OPPONENTS_SHELTER_H

#include "ouro/hazard.h"

// The health that hazards take on the shortest way from a cell, that one included, to food or to a
// cell that does no harm. It is 0 in a game without hazards, and OURO_FULL_HEALTH at most.
int ouro_cost_of_shelter(const OuroGame *game, OuroCell from);

// The game as one should measure room and look for food in it: hazards that kill are walls, and
// food in a hazard is gone. That is `game` itself if it has no hazards, and otherwise `copy`.
const OuroGame *ouro_livable_board(const OuroGame *game, OuroGame *copy);

#endif
