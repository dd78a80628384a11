// Serving and eating food in a twisted game.
#ifndef ENGINE_TWISTS_COMMON_MEALS_H
#define ENGINE_TWISTS_COMMON_MEALS_H

#include "engine/twists/common/twist.h"

// Serves what is owed as the twists would have it, as far as there is room.
void ouro_serve_owed(OuroGame *game);

// Moves whatever is wanted and has been cut off to where a head can reach it.
void ouro_rescue_pieces(OuroGame *game);

// A snake eats the food on `cell`, which need not be where its head is.
void ouro_eat(OuroTurn *turn, int seat, OuroCell cell);

#endif
