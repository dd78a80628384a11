// The stats and results of duels and of Melee.
#ifndef VIEW_HUD_MATCH_H
#define VIEW_HUD_MATCH_H

#include "view/hud/parts.h"

void hud_duel_stats(const App *app, Hud *hud);
void hud_duel_result(const App *app, Hud *hud);

void hud_melee_stats(const App *app, Hud *hud);
void hud_melee_result(const App *app, Hud *hud);

// Writes a row for each seat of a Melee, in their order, and returns their number. `mine` has a bit
// for each seat of the viewer's.
int hud_standings(const OuroGame *game, unsigned mine, Standing *rows);

#endif
