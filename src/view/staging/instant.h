// A game at an instant between two steps.
#ifndef VIEW_STAGING_INSTANT_H
#define VIEW_STAGING_INSTANT_H

#include "play/game/trace.h"

// A step happens at once; the picture then takes the whole interval to catch up with it.
typedef struct {
    const OuroGame *game;
    const OuroGame *before;                   // `game` itself for one that stands still
    unsigned events;                          // of the step between them
    const Incident (*latest)[INCIDENT_KINDS]; // for each seat, or NULL
    float progress;                           // from 0 to 1
} Instant;

#endif
