// One game between bots. The runner plays it; this asks the bots for its inputs, and judges them.
#ifndef ARENA_CONTEST_BOT_GAME_H
#define ARENA_CONTEST_BOT_GAME_H

#include "arena/bots/bot.h"
#include "arena/contest/result.h"
#include "play/game/runner.h"

// What all the games of a contest have in common.
typedef struct {
    OuroSetup setup;       // with the first game's seed
    const OuroGame *start; // the position that every game starts from, or NULL
    int opening;           // random moves that start each game
    uint32_t max_turns;    // or 0 to stop only games that go nowhere
} GameSettings;

// Plays the runner's next step while someone watches, or steers. False abandons the game.
typedef bool Spectator(Runner *runner);

// The position of the bots' first turn in the first game.
void bot_game_first_position(const GameSettings *settings, OuroGame *game);

// Plays the game whose seed is `round` past the first, with a bot for each of
// ouro_rules_seats(). A human must have seat 0. `spectator` may be NULL. The game and its replay
// are left in `runner`.
GameResult bot_game_play(const GameSettings *settings, int round, Bot *const *seats, Runner *runner,
                         Spectator *spectator);

#endif
