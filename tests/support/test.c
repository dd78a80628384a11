// A generator for property tests that is independent of the engine's.
#include "support/test.h"

uint32_t test_random(uint64_t *state, uint32_t bound) {
    *state = *state * 6364136223846793005ULL + 1442695040888963407ULL; // Knuth's MMIX constants
    return (uint32_t)(((*state >> 32) * bound) >> 32);
}
