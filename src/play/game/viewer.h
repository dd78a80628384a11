// Moves about in a replay that is being watched: to any step, or to the moments before its end.
#ifndef PLAY_GAME_VIEWER_H
#define PLAY_GAME_VIEWER_H

#include "play/game/play.h"

enum {
    VIEWER_SNAPSHOTS = 64
};

// A moment of a replay.
typedef struct {
    OuroGame game;
    OuroReplayCursor cursor;
} Moment;

// Large: keep it in static or allocated memory.
typedef struct {
    uint32_t spacing; // in steps
    Moment snapshots[VIEWER_SNAPSHOTS];
} Viewer;

// Shows `play->runner.replay`, which is valid, paused at its start.
void viewer_open(Viewer *viewer, Play *play);

// Shows the position after that many steps. Playback goes on if it was running.
void viewer_seek(const Viewer *viewer, Play *play, uint32_t step);

// Plays the last seconds in slow motion.
void viewer_review(const Viewer *viewer, Play *play);

// What the champion has found of the position shown, or NULL.
const LossFinding *viewer_finding(const Play *play);

// Whether the position shown is the last with a way out. `play->advice` then tells which.
bool viewer_shows_way_out(const Play *play);

#endif
