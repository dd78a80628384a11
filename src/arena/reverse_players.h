// Simulated players of Reverse, by which its balance is measured.
#ifndef ARENA_REVERSE_PLAYERS_H
#define ARENA_REVERSE_PLAYERS_H

#include "ouro/game.h"

enum {
    APPLE_RUN_LIMIT_MS = 10 * 60 * 1000,
};

typedef enum {
    APPLE_IDLE,   // never moves
    APPLE_CASUAL, // sees the snakes late, dodges by eye and sometimes slips
    APPLE_EXPERT, // ouro_apple_move()
} AppleSkill;

typedef struct {
    uint32_t snake_steps;        // the snakes in play, summed over the steps
    bool met[OURO_HUNTER_KINDS]; // whether one of that kind came onto the board
} AppleRun;

// Plays a game of Reverse to its end, or to the limit. `seed` decides the casual player's slips.
AppleRun apple_run(OuroGame *game, AppleSkill skill, uint64_t seed);

#endif
