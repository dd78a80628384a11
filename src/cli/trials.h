// Lets the autopilot play many seeded games at once, and times it.
#ifndef CLI_TRIALS_H
#define CLI_TRIALS_H

#include "ouro/pilot.h"
#include "ouro/replay.h"

typedef struct {
    bool won;
    uint32_t steps;
    uint32_t score;
    double seconds; // of processor time, like the next
    double slowest_move_seconds;
} Trial;

typedef struct {
    OuroSetup setup; // of the first game; each next game adds 1 to the seed
    OuroStrategy strategy;
    int games;
    int jobs;
    OuroReplay *replay; // where to record the first game, or NULL
} TrialPlan;

// Fills in a trial for each game. Shows its progress if standard error is a terminal.
void trials_run(const TrialPlan *plan, Trial *trials);

#endif
