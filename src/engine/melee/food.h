// Where and when food falls in Melee.
#ifndef ENGINE_MELEE_FOOD_H
#define ENGINE_MELEE_FOOD_H

#include "ouro/game.h"

// The food of a round's start: one near each snake, and one in the centre.
void ouro_melee_lay_food(OuroGame *game);

// After a turn: a food if none is left, and otherwise perhaps one more.
void ouro_melee_drop_food(OuroGame *game);

#endif
