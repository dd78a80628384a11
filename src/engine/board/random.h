// SplitMix64. Its numbers are part of the rules: a change here would break every replay.
#ifndef ENGINE_BOARD_RANDOM_H
#define ENGINE_BOARD_RANDOM_H

#include <stdint.h>

static inline uint64_t ouro_random_next(uint64_t *state) {
    *state += 0x9E3779B97F4A7C15U;
    uint64_t mixed = *state;
    mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EBU;
    return mixed ^ (mixed >> 31);
}

// A number from 0 to limit - 1, from one draw. Scaling favours some results, but on the largest
// board by less than one part in a million.
static inline int ouro_random_below(uint64_t *state, int limit) {
    return (int)(((ouro_random_next(state) >> 32) * (uint64_t)limit) >> 32);
}

#endif
