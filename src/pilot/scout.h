// The pilot for a game whose moves are not plain. It knows no twist's rules: it tries its moves on
// copies of the game.
#ifndef PILOT_SCOUT_H
#define PILOT_SCOUT_H

#include "ouro/game.h"

// A copy to try moves on. Its generator is replaced, so what falls there tells nothing of what
// will.
void ouro_imagine(OuroGame *copy, const OuroGame *game);

// Depends on the visible position alone. `allowed` has a bit for each input that it may choose.
OuroDirection ouro_scout_move(const OuroGame *game, unsigned allowed);

#endif
