// Where the snakes of Melee start, and where they come back.
#ifndef ENGINE_MELEE_PLACES_H
#define ENGINE_MELEE_PLACES_H

#include "ouro/game.h"

// Deals out the starting places on an empty board.
void ouro_melee_lay_snakes(OuroGame *game);

// Lists the snakes that the tiles show, in full health.
void ouro_melee_adopt_snakes(OuroGame *game);

// Counts down for each snake that is out, and brings back those whose time has come.
unsigned ouro_melee_respawn(OuroGame *game, const OuroDirection *inputs);

#endif
