// A replay raced beside a live game, in step with its clock.
#ifndef PLAY_GAME_GHOST_H
#define PLAY_GAME_GHOST_H

#include "ouro/replay.h"
#include "play/game/trace.h"

typedef struct {
    bool present;
    OuroReplayCursor cursor;
    OuroGame game;
    Trace trace;
    bool finished;
    OuroReplay replay;
} Ghost;

// Puts the ghost of `ghost->replay`, which is sound, on its starting cell.
void ghost_start(Ghost *ghost);

// Plays the ghost's steps up to a game time.
void ghost_follow(Ghost *ghost, uint32_t time_ms);

#endif
