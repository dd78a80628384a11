// The daily puzzle: one for each date, the same on every device.
#ifndef LEVELS_GENERATOR_H
#define LEVELS_GENERATOR_H

#include "levels/level.h"

enum {
    GENERATOR_BYTES = 2 << 20,
    GENERATOR_FIRST_SEED = 2 << 24, // a puzzle's seed is this plus its date, so a replay names it
};

// Large, and ready when zeroed.
typedef struct {
    Level latest;
    _Alignas(uint64_t) char solver_memory[GENERATOR_BYTES];
} Generator;

// The puzzle of a date, in days from 1970-01-01. Its mark for three stars is the proved minimum.
// Asking for the same date again costs nothing.
const Level *generator_puzzle(Generator *generator, uint32_t date);

#endif
