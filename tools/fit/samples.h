// Plays games and notes, for each food, what it cost and what the route left behind.
#ifndef FIT_SAMPLES_H
#define FIT_SAMPLES_H

#include "pilot/features.h"

enum {
    FIT_SIDE = 20,
    FIT_AREA = FIT_SIDE * FIT_SIDE,
    FIT_FOODS = FIT_AREA - OURO_START_LENGTH,
};

typedef struct {
    float steps; // to this food, less the luck of where it fell
    float features[OURO_FEATURES];
} Sample;

typedef struct {
    Sample foods[FIT_FOODS];
} SampledGame;

void sample_game(SampledGame *sampled, const OuroWeights *weights, int effort, bool wrap,
                 uint64_t seed);

#endif
