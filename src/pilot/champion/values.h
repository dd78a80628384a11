// What a position can be worth to the snake that is thinking.
#ifndef PILOT_CHAMPION_VALUES_H
#define PILOT_CHAMPION_VALUES_H

#include "ouro/champion.h"
#include "pilot/champion/network.h"

enum {
    JUDGED_LIMIT = 30 * VALUE_SCALE, // a value beyond this, either way, is a proved win or loss
    WON = 30000,                     // less the turns that it takes: win soon, and lose late
    BEYOND_ALL = WON + 1,
    // The champion expects to win most even games, so it takes a draw only when it is well behind.
    DRAWN = -3 * VALUE_SCALE / 2,
    // To lose by a meeting of heads takes a rival's right guess, so there is still some hope.
    OUTGUESSED = -5 * VALUE_SCALE,
    // Nor is starving sure, since food may fall in time.
    STARVED = -16 * VALUE_SCALE,
    RIVAL_STARVED = 6 * VALUE_SCALE,
};

// The chance of winning that a value stands for, from 0 to OURO_CERTAIN.
int ouro_chance_of_value(int value);

#endif
