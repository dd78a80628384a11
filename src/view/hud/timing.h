// A game's splits, each ahead of or behind the ghost or the best game.
#ifndef VIEW_HUD_TIMING_H
#define VIEW_HUD_TIMING_H

#include "view/hud/parts.h"

void hud_splits(const App *app, Hud *hud);

#endif
