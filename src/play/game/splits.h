// Splits are the times at which a game reached certain scores, as a runner's are at each lap.
// Comparing them with another game's tells who was ahead.
#ifndef PLAY_GAME_SPLITS_H
#define PLAY_GAME_SPLITS_H

#include "ouro/replay.h"

enum {
    SPLIT_EARLY,      // too soon to matter, but in a race
    SPLIT_FINISH = 4, // the goal or the full board; those between are scores
    SPLIT_COUNT
};

typedef struct {
    uint32_t at_ms[SPLIT_COUNT]; // in game time, or 0 for one not reached
} Splits;

// For any split before the finish.
uint32_t split_score(int split);

// Call after each step.
void splits_note(Splits *splits, const OuroGame *game);

// Plays a valid replay, and leaves its last position in `game`.
Splits splits_of_replay(const OuroReplay *replay, OuroGame *game);

#endif
