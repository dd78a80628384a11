// Computer players for duels, for Melee and for the apple of Reverse. A move depends on the visible
// position alone, so they keep no state.
#ifndef OURO_OPPONENT_H
#define OURO_OPPONENT_H

#include "ouro/game.h"

typedef enum {
    OURO_DIFFICULTY_EASY,
    OURO_DIFFICULTY_MEDIUM,
    OURO_DIFFICULTY_HARD,
    OURO_DIFFICULTY_CHAMPION, // see ouro/champion.h. Only its moves may change with a release
    OURO_DIFFICULTY_COUNT
} OuroDifficulty;

enum {
    OURO_APPLE_TURN_STEPS = 4, // the steps of Reverse from one move of the apple to the next
};

// For the duels and Melee.
OURO_API OuroDirection ouro_opponent_move(const OuroGame *game, int seat,
                                          OuroDifficulty difficulty);

// The move of an apple that looks ahead. It decides on every OURO_APPLE_TURN_STEPS-th step.
OURO_API OuroDirection ouro_apple_move(const OuroGame *game);

OURO_API const char *ouro_difficulty_name(OuroDifficulty difficulty);

#endif
