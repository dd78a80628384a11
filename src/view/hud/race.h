// What there is to beat: a friend's result, or a ghost's.
#ifndef VIEW_HUD_RACE_H
#define VIEW_HUD_RACE_H

#include "view/hud/parts.h"

// Call it once the notice has been written.
void hud_score_to_beat(const App *app, Hud *hud);

#endif
