// Random maps of hazards, so that the champion learns to play on any.
#ifndef CHAMPION_MAPS_H
#define CHAMPION_MAPS_H

#include "ouro/rules.h"

// Gives a Melee's setup a size, a damage and a map, all decided by its seed.
void draw_random_map(OuroSetup *setup);

#endif
