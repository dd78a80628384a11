// What the editor says of a level that is being drawn.
#ifndef LEVELS_EDITOR_FINDINGS_H
#define LEVELS_EDITOR_FINDINGS_H

#include "levels/level.h"
#include "levels/survey.h"

typedef struct {
    OuroError fault; // what keeps it from being played
    Survey survey;
    bool odd_keys;   // there are not as many keys as boxes
    bool odd_crates; // nor as many marks as crates
    bool odd_portals;
} Findings;

void findings_of(const Level *level, Findings *findings);

#endif
