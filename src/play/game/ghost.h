// A replay raced beside a live game, in step with its clock.
#ifndef PLAY_GAME_GHOST_H
#define PLAY_GAME_GHOST_H

#include "ouro/replay.h"
#include "play/game/trace.h"

enum {
    GHOST_SPLITS = 4
};

typedef struct {
    bool present;
    OuroReplayCursor cursor;
    OuroGame game;
    Trace trace;
    bool finished;
    uint32_t final_score;
    uint32_t split_ms[GHOST_SPLITS]; // when it reached each split, or 0 if it never did
    uint32_t split_score;            // the latest split that both reached, or 0
    int32_t lead_ms;                 // how far the player was ahead there
    OuroReplay replay;
} Ghost;

// Puts the ghost of `ghost->replay`, which is sound, on its starting cell.
void ghost_start(Ghost *ghost);

// Plays the ghost's steps up to a game time.
void ghost_follow(Ghost *ghost, uint32_t time_ms);

// Call when the player has eaten. True if that reached a split.
bool ghost_note_split(Ghost *ghost, const OuroGame *player);

#endif
