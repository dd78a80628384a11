// Figures that are read off a profile's runs.
#ifndef PLAY_RECORDS_STATISTICS_H
#define PLAY_RECORDS_STATISTICS_H

#include "play/records/profile.h"

enum {
    STATISTICS_OUTCOMES = OUTCOME_WON + 1 // the later ones are no end to a game
};

// Whether the statistics have it: a game that has ended unassisted, but no puzzle, whose score is
// its moves.
bool statistics_include(const Run *run);

// Counts how those of a mode ended, into STATISTICS_OUTCOMES numbers.
void statistics_count_outcomes(const Profile *profile, const OuroModeInfo *mode, int *counts);

// The days in a row that have a run which counts, up to today. It stands until today is over.
int statistics_streak(const Profile *profile, uint32_t today);

// How the player has done at one daily game.
typedef struct {
    const Run *best; // or NULL
    Medal medal;
    bool keeps_streak;
} DailyResult;

DailyResult statistics_of_day(const Profile *profile, uint32_t day);

// The highest of the bests whose keys are `key` but for the size, or NULL.
const Run *statistics_best_at_any_size(const Profile *profile, const char *key);

#endif
