// Watching a replay: the same play, with its inputs taken from the recording.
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

// A game only runs forward, so any position is played again from the snapshot before it. Large.
typedef struct {
    uint32_t spacing; // in steps
    Moment snapshots[VIEWER_SNAPSHOTS];
} Viewer;

// Shows `play->runner.replay`, which is sound, paused at its start.
void viewer_open(Viewer *viewer, Play *play);

// Shows the position after that many steps. Playback goes on if it was running.
void viewer_seek(const Viewer *viewer, Play *play, uint32_t step);

// Plays the last seconds in slow motion.
void viewer_review(const Viewer *viewer, Play *play);

// Whether the position shown is the last with a way out. `play->advice` then tells which.
bool viewer_shows_way_out(const Play *play);

#endif
