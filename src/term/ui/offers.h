// Which keys are worth naming beside the board.
#ifndef TERM_UI_OFFERS_H
#define TERM_UI_OFFERS_H

#include "term/ui/hints.h"
#include "term/ui/ui.h"

Hints offers_of_board(const Ui *ui);

bool offers_coach(const Play *play);

#endif
