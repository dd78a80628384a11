// The searches of `hard`, for a living snake in a round that is under way.
#ifndef PILOT_OPPONENTS_HARD_H
#define PILOT_OPPONENTS_HARD_H

#include "ouro/game.h"

OuroDirection ouro_hard_duel_move(const OuroGame *game, int seat);
OuroDirection ouro_hard_melee_move(const OuroGame *game, int seat);

#endif
