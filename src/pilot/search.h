// The `lanes` strategy: anneals over routes to the food for the one that costs the fewest steps,
// now and later, among those after which a tour exists.
#ifndef PILOT_SEARCH_H
#define PILOT_SEARCH_H

#include "pilot/cover.h"
#include "pilot/features.h"
#include "pilot/outline.h"
#include "pilot/route.h"

enum {
    OURO_DEFAULT_EFFORT = 30,
    OURO_REMEMBERED_ROUTES = 2048,
};

typedef struct {
    // Settings. Tools and tests may change them once the pilot is reset.
    OuroWeights weights;
    int effort; // how many routes to try for each step of the best one

    // Working space, too large for the stack.
    OuroSurvey survey;
    OuroOutline outline;
    OuroRouter router;
    OuroRoute best;
    uint32_t tried[OURO_REMEMBERED_ROUTES]; // hashes
} OuroSearch;

// Given a cover with a tour, lays a route on the trail and leaves such a cover for its end.
void ouro_search_route(OuroSearch *search, OuroCover *cover, const OuroMap *map, OuroTrail *trail,
                       uint64_t *random);

#endif
