// The part of a turn of Melee in which there is no chance.
#ifndef ENGINE_MELEE_TURN_H
#define ENGINE_MELEE_TURN_H

#include "ouro/game.h"

// Moves, feeds and judges every living snake, takes the dead away and returns the events.
unsigned ouro_melee_turn(OuroGame *game, const OuroDirection *inputs);

// See ouro_move_is_safe(). Any tail that is not doubled leaves in time, even if its snake eats.
bool ouro_melee_move_is_safe(const OuroGame *game, int seat, OuroDirection input);

#endif
