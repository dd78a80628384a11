// What a front end does to find a puzzle's hint.
#ifndef TESTS_HINTS_H
#define TESTS_HINTS_H

#include "ouro/game.h"

// The first move of a shortest solution of a small puzzle, or OURO_NO_INPUT if there is none.
OuroDirection hint_for(const OuroGame *puzzle);

#endif
