// One game between bots.
#ifndef ARENA_CONTEST_TABLE_H
#define ARENA_CONTEST_TABLE_H

#include "arena/bots/bot.h"
#include "arena/contest/result.h"
#include "ouro/replay.h"

// What all the games of a contest have in common.
typedef struct {
    OuroSetup setup;    // with the first game's seed
    int opening;        // random moves that start each game
    uint32_t max_turns; // or 0 to stop only games that go nowhere
} GameSettings;

// Either function abandons the game by returning false.
typedef struct {
    bool (*show)(const OuroGame *game, Bot *const *seats);    // every position
    bool (*steer)(const OuroGame *game, OuroDirection *move); // for a human, after the bots
} Spectator;

// The position of the bots' first turn in the first game.
void table_first_position(const GameSettings *settings, OuroGame *game);

// Plays the game whose seed is `round` past the first, with a bot for each of
// ouro_rules_seats(). `spectator` may be NULL.
GameResult table_play(const GameSettings *settings, int round, Bot *const *seats,
                      OuroReplay *replay, const Spectator *spectator);

#endif
