// The sequential probability ratio test of `ouro arena --sprt`: is the first bot stronger than the
// second? After each seed it weighs "they are equal" against "the first is `elo` points better",
// and it stops as soon as the games favour one of those enough.
#ifndef ARENA_CONTEST_SPRT_H
#define ARENA_CONTEST_SPRT_H

#include "arena/contest/contest.h"
#include "arena/statistics.h"

// The evidence at which either verdict is wrong one time in twenty: ln(0.95 / 0.05).
#define SPRT_BOUND 2.944

typedef enum {
    SPRT_UNDECIDED,
    SPRT_STRONGER,
    SPRT_NOT_STRONGER,
} SprtVerdict;

// Starts as zeroes but for `elo`.
typedef struct {
    int elo;
    double merits[2]; // of the two bots, in their latest games
    Samples points;   // the first bot's: 1 for being ahead and a half for being level, by seed
    double evidence;  // the log of the likelihood ratio
} Sprt;

// Takes the games in the order of the schedule.
void sprt_add(Sprt *sprt, const Contest *contest, const PlayedGame *game);

SprtVerdict sprt_verdict(const Sprt *sprt);

void sprt_print(const Sprt *sprt);

json_t *sprt_json(const Sprt *sprt);

#endif
