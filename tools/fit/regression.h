// Finds the weights that best predict, from the features after one food, the steps to those after.
#ifndef FIT_REGRESSION_H
#define FIT_REGRESSION_H

#include "samples.h"

// In steps for each unit of a feature.
typedef struct {
    double of[OURO_PHASES][OURO_FEATURES];
} Weights;

// A rough guess that plays decently. The fit falls back on it where the games say little.
Weights guessed_weights(void);

// Moves `weights` part of the way toward the fit to these games.
void refit(Weights *weights, const SampledGame *games, int count);

#endif
