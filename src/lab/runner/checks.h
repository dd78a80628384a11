// The checks of the exercises that change the game. Each plays whatever rules it was linked with,
// so any way of writing them that plays right will pass.
#ifndef LAB_RUNNER_CHECKS_H
#define LAB_RUNNER_CHECKS_H

#include "base/text.h"

typedef struct {
    const char *failure; // NULL for a pass. Its words are the catalogue's "lab.failure.<failure>"
    int meals;           // when it showed
    int found;
    int wanted;
    int passed; // the checks before this one
} Finding;

// `exercise` is pace, challenge, grow, bonus or own.
Finding check_exercise(Span exercise);

#endif
