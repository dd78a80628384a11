// Tells a person which of their next moves keep a way out.
#ifndef OURO_COACH_H
#define OURO_COACH_H

#include "ouro/game.h"

typedef enum {
    OURO_VERDICT_OPEN, // a way out remains
    OURO_VERDICT_TRAP, // legal now, but every way on ends in a crash
    OURO_VERDICT_CRASH,
    OURO_VERDICT_REVERSAL, // not a move
} OuroVerdict;

typedef struct {
    OuroVerdict verdicts[OURO_DIRECTIONS]; // for each input: see ouro_input_way()
    OuroDirection suggestion;              // an open move, or OURO_NO_INPUT when there is none
} OuroAdvice;

// For modes with one snake. A trap is always proved. The search is bounded, and a move that it
// cannot decide counts as open.
OURO_API OuroAdvice ouro_coach_advise(const OuroGame *game);

#endif
