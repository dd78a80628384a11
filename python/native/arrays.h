// Lends the caller's arrays to the library for the length of one call.
#ifndef NATIVE_ARRAYS_H
#define NATIVE_ARRAYS_H

#include "native.h"

enum {
    MOST_ARRAYS = 32
};

// Start from `count` 0, and end with arrays_release() whatever happens.
typedef struct {
    int count;
    Py_buffer buffers[MOST_ARRAYS];
} Arrays;

// The memory of a writable, contiguous array of exactly `size` bytes. Else raises and gives NULL.
void *arrays_borrow(Arrays *arrays, PyObject *array, size_t size);

// Borrows an array for the field of `output` with that name, such as "rewards". False if it raised.
bool arrays_assign(Arrays *arrays, OuroBatchOutput *output, PyObject *name, PyObject *array,
                   const OuroBatchConfig *config, size_t rows);

// The same for each item of a dict.
bool arrays_assign_all(Arrays *arrays, OuroBatchOutput *output, PyObject *dict,
                       const OuroBatchConfig *config, size_t rows);

void arrays_release(Arrays *arrays);

#endif
