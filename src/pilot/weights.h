// How many later steps each feature costs, as tools/fit found from the pilot's own games.
#ifndef PILOT_WEIGHTS_H
#define PILOT_WEIGHTS_H

#include "pilot/features.h"

enum {
    OURO_PHASES = 9, // evenly spaced from an empty board to a full one
    OURO_WEIGHT_UNIT = 64,
};

typedef struct {
    int16_t walled[OURO_PHASES][OURO_FEATURES];
    int16_t wrapped[OURO_PHASES][OURO_FEATURES];
} OuroWeights;

extern const OuroWeights ouro_fitted_weights;

#endif
