// A game at an instant between two steps, and the functions that put it into a scene.
#ifndef VIEW_SCENE_INSTANT_H
#define VIEW_SCENE_INSTANT_H

#include "play/game/trace.h"
#include "view/scene/parts.h"

// A step happens at once; the picture then takes the whole interval to catch up with it.
typedef struct {
    const OuroGame *game;
    const OuroGame *before;                  // `game` itself for one that stands still
    unsigned events;                         // of the step between them
    const TraceEntry (*latest)[TRACE_KINDS]; // for each seat, or NULL
    float progress;                          // from 0 to 1
} Instant;

void scene_place_players(Scene *scene, const Instant *instant); // these two are in snakes.c
void scene_place_ghosts(Scene *scene, const Instant *instant);
void scene_place_hunters(Scene *scene, const Instant *instant);
void scene_place_items(Scene *scene, const Instant *instant);

#endif
