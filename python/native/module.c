// Makes the module: its functions, its one type, and the library's tables and numbers.
#include "native.h"

#define NUMBER(name)                                                                               \
    { #name, OURO_##name }

static const struct {
    const char *name;
    long value;
} numbers[] = {
    NUMBER(DIRECTIONS),      NUMBER(WINDOW_SIDE),     NUMBER(MAX_THREADS),
    NUMBER(SEE_COUNT),       NUMBER(SEE_LIMIT),       NUMBER(CHANNEL_COUNT),
    NUMBER(CHANNEL_LIMIT),   NUMBER(STATE_CHANNELS),  NUMBER(HAZARD_CHANNELS),
    NUMBER(OPTION_NUMBER),   NUMBER(OPTION_CHOICE),   NUMBER(OPTION_SET),
    NUMBER(TRAIT_PACES),     NUMBER(TRAIT_ANY_SEATS), NUMBER(TRAIT_HEALTH),
    NUMBER(TRAIT_KNOCKOUTS),
};

static PyObject *mode_row(int index) {
    const OuroModeInfo *mode = ouro_mode_info(index);
    return Py_BuildValue("siiI", mode->name, mode->seats, mode->walks, mode->traits);
}

static PyObject *option_row(int index) {
    const OuroOption *option = ouro_option(index);
    return Py_BuildValue("sisii", option->name, option->kind, option->words, option->least,
                         option->most);
}

static PyObject *ending_row(int index) {
    return PyUnicode_FromString(ouro_ending_name((OuroEnding)index));
}

static PyObject *difficulty_row(int index) {
    return PyUnicode_FromString(ouro_difficulty_name((OuroDifficulty)index));
}

// Takes over the caller's reference to `value`, which may be NULL after an error.
static bool add(PyObject *module, const char *name, PyObject *value) {
    int status = PyModule_AddObjectRef(module, name, value);
    Py_XDECREF(value);
    return status == 0;
}

static PyObject *table_of(int count, PyObject *(*row_at)(int index)) {
    PyObject *table = PyTuple_New(count);
    for (int index = 0; table && index < count; index++) {
        PyObject *row = row_at(index);
        if (!row || PyTuple_SetItem(table, index, row) < 0) {
            Py_CLEAR(table);
        }
    }
    return table;
}

PyMODINIT_FUNC PyInit__native(void); // NOLINT(bugprone-reserved-identifier): Python's own name

PyMODINIT_FUNC PyInit__native(void) { // NOLINT(bugprone-reserved-identifier)
    static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "ouro._native", .m_size = -1,
                                     .m_methods = native_functions};
    PyObject *module = PyModule_Create(&definition);
    bool made = module && add(module, "Batch", PyType_FromSpec(&native_batch_type)) &&
                add(module, "VERSION", PyUnicode_FromString(ouro_version())) &&
                add(module, "BAD_VALUE", PyUnicode_FromString(ouro_error_text(OURO_BAD_VALUE))) &&
                add(module, "MODES", table_of(OURO_MODE_COUNT, mode_row)) &&
                add(module, "OPTIONS", table_of(OURO_OPTION_COUNT, option_row)) &&
                add(module, "ENDINGS", table_of(OURO_ENDING_COUNT, ending_row)) &&
                add(module, "DIFFICULTIES", table_of(OURO_DIFFICULTY_COUNT, difficulty_row));
    for (size_t index = 0; made && index < sizeof numbers / sizeof *numbers; index++) {
        made = add(module, numbers[index].name, PyLong_FromLong(numbers[index].value));
    }
    if (!made) {
        Py_CLEAR(module);
    }
    return module;
}
