// The words and numbers around the board, the same in every front end. They are catalogue keys
// (locales/*/game.json), which the front end translates.
#ifndef VIEW_HUD_H
#define VIEW_HUD_H

#include "view/hud/match.h"
#include "view/hud/parts.h"

void hud_describe(const App *app, Hud *hud);

// For a list of runs: the score, the time or the winner, whichever the mode is about.
Message hud_result_of(const Run *run);

#endif
