// One game between bots.
#ifndef ARENA_CONTEST_TABLE_H
#define ARENA_CONTEST_TABLE_H

#include "arena/bots/entrant.h"
#include "arena/contest/outcome.h"
#include "ouro/replay.h"

// What all the games of a contest have in common.
typedef struct {
    OuroSetup setup;    // with the first game's seed
    int opening;        // random moves that start each game
    uint32_t max_turns; // or 0 to stop only games that go nowhere
} Terms;

// Either function abandons the game by returning false.
typedef struct {
    bool (*show)(const OuroGame *game, Entrant *const *seats); // every position
    bool (*steer)(const OuroGame *game, OuroDirection *move);  // for a human, after the bots
} Spectator;

// The position of the bots' first turn in the first game.
void table_first_position(const Terms *terms, OuroGame *game);

// Plays the game whose seed is `round` past the first, with an entrant for each of
// ouro_rules_seats(). `spectator` may be NULL.
Outcome table_play(const Terms *terms, int round, Entrant *const *seats, OuroReplay *replay,
                   const Spectator *spectator);

#endif
