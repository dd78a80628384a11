// A replay as an animated GIF, drawn from the same shapes as the browser's board.
#ifndef CLI_ANIMATION_ANIMATION_H
#define CLI_ANIMATION_ANIMATION_H

#include "ouro/replay.h"
#include "view/theme.h"

#include <stdio.h>

enum {
    ANIMATION_MAX_FRAMES = 1200,

    // A replay that would skip steps even in that many frames cannot be followed anyway. It becomes
    // a time-lapse of this many, which is small enough to send.
    ANIMATION_TIME_LAPSE_FRAMES = 360,
};

typedef struct {
    int size; // the most pixels along the longer side
    int frames_per_second;
    double speed; // 1 is as it was played
    const Theme *theme;
    uint32_t first_step;
    uint32_t last_step;
} AnimationSettings;

// A replay that would take too many frames is played faster: returns the speed that was used.
double animation_write(FILE *file, const OuroReplay *replay, AnimationSettings settings);

#endif
