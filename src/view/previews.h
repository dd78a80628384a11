// Short demonstrations of each mode, twist and maze, played through the real engine.
#ifndef VIEW_PREVIEWS_H
#define VIEW_PREVIEWS_H

#include "view/scene.h"

typedef enum {
    PREVIEW_MODE,  // `index` is an OuroModeId
    PREVIEW_TWIST, // an OuroTwistId
    PREVIEW_MAZE,  // below maze_count()
} PreviewKind;

enum {
    PREVIEW_LOOP_MS = 3900,
    PREVIEW_STILL_MS = 700, // a telling moment, for a picture that may not move
};

// Where a preview's scene lives. Nothing is kept from one call to the next, so one serves them all.
typedef struct {
    OuroGame game;
    Trace trace;
} Preview;

// A board of 8 by 6, or of the maze's size. Returns the events of all its steps so far.
unsigned scene_of_preview(Scene *scene, Preview *preview, PreviewKind kind, int index,
                          uint32_t time_ms);

#endif
