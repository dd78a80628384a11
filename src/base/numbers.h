// Three small helpers for whole numbers. The pure code has no <stdlib.h> to take them from.
#ifndef BASE_NUMBERS_H
#define BASE_NUMBERS_H

static inline int smaller(int a, int b) {
    return a < b ? a : b;
}

static inline int larger(int a, int b) {
    return a > b ? a : b;
}

static inline int magnitude(int number) {
    return number < 0 ? -number : number;
}

#endif
