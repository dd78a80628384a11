// Fits a network to examples.
#ifndef CHAMPION_TRAINING_H
#define CHAMPION_TRAINING_H

#include "examples.h"

// Starts from random weights, and changes the examples as it goes. Some are held out of the fit;
// returns by how much it misses those, as their mean relative entropy.
double train_network(ValueNetwork *network, FitExamples *examples, int epochs);

#endif
