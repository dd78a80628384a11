// A set of cells as one long number, in which cell (x, y) is bit y * width + x.
//
// An 11 by 11 board fits in two words, so the processor handles all of its cells in a few
// instructions. That needs the number of words to be known when compiling. So this header, and
// those that build on it, are compiled once for each file in sizes/, which sets BITBOARD_WORDS.
#ifndef PILOT_CHAMPION_BITBOARD_H
#define PILOT_CHAMPION_BITBOARD_H

#include <assert.h>
#include <stdbool.h>
#include <stdint.h>

#ifndef BITBOARD_WORDS
#define BITBOARD_WORDS 2
#endif

enum {
    WORD_BITS = 64,
    BITBOARD_CELLS = BITBOARD_WORDS * WORD_BITS,
};

typedef struct {
    uint64_t words[BITBOARD_WORDS];
} Bitboard;

static inline bool has_cell(const Bitboard *set, unsigned cell) {
    return set->words[cell / WORD_BITS] >> cell % WORD_BITS & 1U;
}

static inline void put_cell(Bitboard *set, unsigned cell) {
    set->words[cell / WORD_BITS] |= (uint64_t)1 << cell % WORD_BITS;
}

static inline void take_cell(Bitboard *set, unsigned cell) {
    set->words[cell / WORD_BITS] &= ~((uint64_t)1 << cell % WORD_BITS);
}

static inline Bitboard only_cell(unsigned cell) {
    Bitboard set;
    for (unsigned i = 0; i < BITBOARD_WORDS; i++) {
        set.words[i] = (uint64_t)(i == cell / WORD_BITS) << cell % WORD_BITS;
    }
    return set;
}

static inline Bitboard both(Bitboard a, Bitboard b) {
    for (int i = 0; i < BITBOARD_WORDS; i++) {
        a.words[i] &= b.words[i];
    }
    return a;
}

static inline Bitboard either(Bitboard a, Bitboard b) {
    for (int i = 0; i < BITBOARD_WORDS; i++) {
        a.words[i] |= b.words[i];
    }
    return a;
}

static inline Bitboard without(Bitboard a, Bitboard b) {
    for (int i = 0; i < BITBOARD_WORDS; i++) {
        a.words[i] &= ~b.words[i];
    }
    return a;
}

static inline bool overlap(Bitboard a, Bitboard b) {
    uint64_t shared = 0;
    for (int i = 0; i < BITBOARD_WORDS; i++) {
        shared |= a.words[i] & b.words[i];
    }
    return shared != 0;
}

static inline int count_of(Bitboard set) {
    int count = 0;
    for (int i = 0; i < BITBOARD_WORDS; i++) {
        count += __builtin_popcountll(set.words[i]);
    }
    return count;
}

// Moves each cell to a higher number, by 1 to 64. C cannot shift a word by all its 64 bits at once.
static inline Bitboard shifted_on(Bitboard set, int by) {
    assert(by >= 1 && by <= WORD_BITS);
    uint64_t carry = 0;
    for (int i = 0; i < BITBOARD_WORDS; i++) {
        uint64_t word = set.words[i];
        set.words[i] = word << 1 << (by - 1) | carry;
        carry = word >> (WORD_BITS - by);
    }
    return set;
}

static inline Bitboard shifted_back(Bitboard set, int by) {
    assert(by >= 1 && by <= WORD_BITS);
    uint64_t carry = 0;
    for (int i = BITBOARD_WORDS - 1; i >= 0; i--) {
        uint64_t word = set.words[i];
        set.words[i] = word >> 1 >> (by - 1) | carry;
        carry = word << (WORD_BITS - by);
    }
    return set;
}

// Moves the cells by any distance, which is negative for lower numbers.
static inline Bitboard shifted_far(Bitboard set, int by) {
    for (; by > WORD_BITS; by -= WORD_BITS) {
        set = shifted_on(set, WORD_BITS);
    }
    for (; by < -WORD_BITS; by += WORD_BITS) {
        set = shifted_back(set, WORD_BITS);
    }
    return by > 0 ? shifted_on(set, by) : shifted_back(set, -by);
}

#endif
