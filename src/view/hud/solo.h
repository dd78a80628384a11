// The stats and results of games for one player.
#ifndef VIEW_HUD_SOLO_H
#define VIEW_HUD_SOLO_H

#include "view/hud/parts.h"

void hud_snake_stats(const App *app, Hud *hud);
void hud_snake_result(const App *app, Hud *hud);

void hud_apple_stats(const App *app, Hud *hud);
void hud_apple_result(const App *app, Hud *hud);

// For a game that is ranked by time.
void hud_timed_stats(const App *app, Hud *hud);
void hud_timed_result(const App *app, Hud *hud);

// The headline, the detail and the tone that all of their results begin with.
void hud_ending(const App *app, Hud *hud);

#endif
