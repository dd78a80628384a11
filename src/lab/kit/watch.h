// See your program think. Pause it in the lab, and it shows what you watched and marked in the
// latest step. Outside the lab, these do nothing.
//
//     watch(score);               a variable: a number, a struct of ints or a whole array
//     watch_array(body, length);  the first elements of an array
//     mark_cell(x, y, 7);         writes a number on a cell of the board
#ifndef WATCH_H
#define WATCH_H

#include <stdbool.h>

void watch_cell(int x, int y, int number);
void watch_values(const char *name, char type, const void *values, int size, int count);

#ifdef __wasm__

// A letter for the kind of number that a value is made of.
// clang-format off
#define WATCH_TYPE(value) _Generic((value), \
    bool: 'c', bool *: 'c', bool(*)[]: 'c', char: 'c', char *: 'c', char(*)[]: 'c', \
    unsigned char: 'c', unsigned char *: 'c', short: 's', unsigned short: 's', short *: 's', \
    long long: 'l', unsigned long long: 'l', long long *: 'l', \
    float: 'f', float *: 'f', double: 'd', double *: 'd', default: 'i')
// clang-format on

#define mark_cell(x, y, number) watch_cell(x, y, number)
#define watch(variable)                                                                            \
    watch_values(#variable, WATCH_TYPE(variable), &(variable), sizeof(variable), 1)
#define watch_array(array, count)                                                                  \
    watch_values(#array, WATCH_TYPE(*(array)), array, sizeof *(array), count)

#else

#define mark_cell(x, y, number) ((void)(x), (void)(y), (void)(number))
#define watch(variable) ((void)(variable))
#define watch_array(array, count) ((void)(array), (void)(count))

#endif
#endif
