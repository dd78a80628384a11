// The words of levels and puzzles.
#ifndef VIEW_HUD_LEVEL_H
#define VIEW_HUD_LEVEL_H

#include "view/hud/parts.h"

void hud_puzzle_stats(const App *app, Hud *hud);
void hud_puzzle_result(const App *app, Hud *hud);

// Its name, its marks and its stars. Call it last, for a game that is a level.
void hud_level(const App *app, Hud *hud);

#endif
