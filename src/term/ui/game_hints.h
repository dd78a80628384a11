// Which keys are worth naming beside the board.
#ifndef TERM_UI_GAME_HINTS_H
#define TERM_UI_GAME_HINTS_H

#include "term/ui/hints.h"
#include "term/ui/ui.h"

Hints game_hints(const Ui *ui);

bool game_offers_coach(const Play *play);

#endif
