// The cost of the body's outline: each side, turn and so on has a price that grows with its life,
// the number of steps until the tail removes it. That is the weighted sum of the outline features,
// found without measuring them one by one.
#ifndef PILOT_OUTLINE_H
#define PILOT_OUTLINE_H

#include "pilot/features.h"

typedef struct {
    int32_t prices[OURO_MAX_AREA + 1][OURO_OUTLINE_KINDS]; // by life
    int8_t counts[OURO_MAX_AREA][OURO_OUTLINE_KINDS];      // what goes with each real body cell
    int64_t body_costs[OURO_MAX_AREA]; // the real body's share by the tail's index, once needed
} OuroOutline;

// For the real snake, which the trail must be rewound to.
void ouro_outline_begin(OuroOutline *outline, const OuroMap *map, const OuroTrail *trail);

// Takes all OURO_FEATURES weights. It must follow ouro_outline_begin().
void ouro_outline_set_prices(OuroOutline *outline, const OuroMap *map, const OuroTrail *trail,
                             const int32_t *weights);

int64_t ouro_outline_cost(OuroOutline *outline, const OuroMap *map, const OuroTrail *trail);

#endif
