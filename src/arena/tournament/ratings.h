// Elo ratings from how often each bot came out ahead of each other. docs/bots/tournaments.md
// explains.
#ifndef ARENA_TOURNAMENT_RATINGS_H
#define ARENA_TOURNAMENT_RATINGS_H

#include "arena/statistics.h"

enum {
    MEAN_RATING = 1500,
};

// `points[a * count + b]` is the times that a was ahead of b, and half the times that they were
// level. `field` is how many bots each of those results ranked together.
void ratings_fit(const double *points, int count, int field, Estimate *ratings);

#endif
