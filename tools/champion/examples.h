// What a network learns from: the features of positions, each with the chance that it should give.
#ifndef CHAMPION_EXAMPLES_H
#define CHAMPION_EXAMPLES_H

#include "games.h"
#include "pilot/champion/network.h"

typedef struct {
    float features[NETWORK_INPUTS];
    float chance; // from 0 to 1
} FitExample;

// Starts as zeroes.
typedef struct {
    FitExample *items;
    size_t count;
    size_t capacity;
} FitExamples;

// Adds each living snake's view of each position to the examples for its network.
void add_examples(FitExamples by_network[NETWORK_COUNT], const SelfPlayedGame *played);

#endif
