// Seeded games for up to eight bots, and the tally of their results.
#ifndef ARENA_CONTEST_H
#define ARENA_CONTEST_H

#include "arena/entrant.h"
#include "arena/statistics.h"

enum {
    CONTEST_MAX_BOTS = OURO_SEAT_LIMIT,
};

typedef enum {
    RESULT_WIN,
    RESULT_LOSS,
    RESULT_DRAW,
    RESULT_UNFINISHED, // stopped at a step limit
    RESULT_COUNT
} Result;

typedef struct {
    int game; // from 1
    uint64_t seed;
    uint32_t turn;
    Fault fault;
} Forfeit;

typedef struct {
    int results[RESULT_COUNT]; // a forfeit is a loss
    Samples scores;
    Samples turns;
    Forfeit *forfeits; // room for one a game
    int forfeit_count;
} Tally;

typedef struct {
    OuroSetup setup; // with the first game's seed
    int games;
    int opening;        // random moves that start a duel
    uint32_t max_turns; // or 0 to stop only games that go nowhere
    int bot_count;
    Entrant bots[CONTEST_MAX_BOTS];
    Tally tallies[CONTEST_MAX_BOTS];

    // If set, is shown every position, and stops the contest by returning false.
    bool (*spectator)(const OuroGame *game, Entrant *const *seats);
} Contest;

// With several seats the bots meet, one round a game, and each seed is played once for each seat.
// Otherwise each plays the same games alone.
void contest_run(Contest *contest);

// Whether its games start with random moves. In Melee the seed deals the places instead.
bool contest_has_openings(const Contest *contest);

void contest_free(Contest *contest);

#endif
