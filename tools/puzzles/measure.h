// How hard a puzzle is.
#ifndef TOOLS_PUZZLES_MEASURE_H
#define TOOLS_PUZZLES_MEASURE_H

#include "levels/solver.h"

// The positions that have been looked at so far: a clock that is the same on every machine.
uint64_t measure_effort(void);

void measure_solve(const OuroGame *game, Solution *solution);

// Whether always taking a shortest way to the nearest food can win, however ties are broken.
bool measure_greed_wins(const OuroGame *game);

// Follows a shortest solution, and adds up the other moves that do not crash: 1 for each that costs
// time, and for each that loses, log2 of the positions that it takes to see so.
double measure_difficulty(const OuroGame *game, const Solution *solution);

#endif
