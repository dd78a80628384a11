// ouro._native, the extension through which the Python package calls the library.
//
// Python never looks inside the library's structs. It holds a setup or a position as plain bytes,
// and hands those back. python/ouro/_native.pyi says what each function takes and gives.
#ifndef NATIVE_H
#define NATIVE_H

// From Python 3.11 on, the stable ABI has all that is needed, so one build suits every later one.
#include <patchlevel.h>
#include <pyconfig.h>
#if PY_VERSION_HEX >= 0x030B0000 && !defined(Py_GIL_DISABLED)
#define Py_LIMITED_API 0x030B0000
#endif

#define PY_SSIZE_T_CLEAN
#include <Python.h>

#include "ouro/ouro.h"

// For "O&" in PyArg_ParseTuple(): each copies a bytes object into its struct.
int native_to_setup(PyObject *bytes, void *setup);
int native_to_game(PyObject *bytes, void *game);

// Raises the error as a ValueError, and returns NULL.
PyObject *native_refuse(OuroError error);

PyObject *native_board_text(const OuroGame *game);

// lines.c
PyObject *native_line_rules(PyObject *module, PyObject *arguments);
PyObject *native_read_line(PyObject *module, PyObject *arguments);

extern PyMethodDef native_functions[]; // setups.c
extern PyType_Spec native_batch_type;  // batch.c

#endif
