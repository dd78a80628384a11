// The most stars that a player has earned on each level that comes with the game.
//
// Stars are only ever added, so two sets merge by taking the higher number for each level.
#ifndef PLAY_RECORDS_STARS_H
#define PLAY_RECORDS_STARS_H

#include "levels/level.h"

enum {
    STARS_MAX_LEVELS = 1024
};

typedef struct {
    char level[LEVEL_ID_SIZE];
    int stars;
} LevelStars;

// Empty when zeroed.
typedef struct {
    int count;
    LevelStars levels[STARS_MAX_LEVELS];
} Stars;

// 0 for a level that was never won.
int stars_earned(const Stars *stars, Span level);

// Keeps the number if it is the most so far. False if there is no room for another level.
bool stars_award(Stars *stars, Span level, int earned);

#endif
