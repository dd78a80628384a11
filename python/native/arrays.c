// The size of every array is checked here, so that no mistake in Python can write past one.
#include "arrays.h"

#include "batch/channels.h"

#include <string.h>

void *arrays_borrow(Arrays *arrays, PyObject *array, size_t size) {
    Py_buffer *buffer = &arrays->buffers[arrays->count];
    if (arrays->count == MOST_ARRAYS) {
        return PyErr_Format(PyExc_ValueError, "too many arrays");
    }
    if (PyObject_GetBuffer(array, buffer, PyBUF_WRITABLE) < 0) {
        return NULL;
    }
    arrays->count++;
    if ((size_t)buffer->len != size) {
        return PyErr_Format(PyExc_ValueError, "expected %zu bytes, not %zd", size, buffer->len);
    }
    return buffer->buf;
}

// Does the work of arrays_assign() if this is the field. `count` is of one row's entries.
#define ASSIGN_IF_NAMED(field, count)                                                              \
    if (strcmp(text, #field) == 0) {                                                               \
        output->field = arrays_borrow(arrays, array, rows * (count) * sizeof *output->field);      \
        return output->field != NULL;                                                              \
    }

bool arrays_assign(Arrays *arrays, OuroBatchOutput *output, PyObject *name, PyObject *array,
                   const OuroBatchConfig *config, size_t rows) {
    const char *text = PyUnicode_AsUTF8AndSize(name, NULL);
    if (!text) {
        return false;
    }
    ASSIGN_IF_NAMED(windows, OURO_WINDOW_AREA)
    ASSIGN_IF_NAMED(rewards, 1)
    ASSIGN_IF_NAMED(terminated, 1)
    ASSIGN_IF_NAMED(truncated, 1)
    ASSIGN_IF_NAMED(boards, (size_t)config->setup.rules.width * config->setup.rules.height)
    ASSIGN_IF_NAMED(channels, ouro_channels_size(config))
    ASSIGN_IF_NAMED(safe_moves, OURO_DIRECTIONS)
    ASSIGN_IF_NAMED(scores, 1)
    ASSIGN_IF_NAMED(endings, 1)
    ASSIGN_IF_NAMED(healths, 1)
    ASSIGN_IF_NAMED(outcomes, 1)
    ASSIGN_IF_NAMED(winners, 1)
    return true; // as for the observation "none"
}

bool arrays_assign_all(Arrays *arrays, OuroBatchOutput *output, PyObject *dict,
                       const OuroBatchConfig *config, size_t rows) {
    PyObject *name;
    PyObject *array;
    for (Py_ssize_t place = 0; PyDict_Next(dict, &place, &name, &array);) {
        if (!arrays_assign(arrays, output, name, array, config, rows)) {
            return false;
        }
    }
    return true;
}

void arrays_release(Arrays *arrays) {
    while (arrays->count > 0) {
        PyBuffer_Release(&arrays->buffers[--arrays->count]);
    }
}
