// The module's functions, which make and read setups and positions.
#include "native.h"

#include <stdio.h>
#include <string.h>

static int copy_from_bytes(PyObject *bytes, void *to, size_t size) {
    if (!PyBytes_Check(bytes) || PyBytes_Size(bytes) != (Py_ssize_t)size) {
        PyErr_SetString(PyExc_TypeError, "expected a setup or a position of this release");
        return false;
    }
    memcpy(to, PyBytes_AsString(bytes), size);
    return true;
}

int native_to_setup(PyObject *bytes, void *setup) {
    return copy_from_bytes(bytes, setup, sizeof(OuroSetup));
}

int native_to_game(PyObject *bytes, void *game) {
    return copy_from_bytes(bytes, game, sizeof(OuroGame));
}

PyObject *native_refuse(OuroError error) {
    PyErr_SetString(PyExc_ValueError, ouro_error_text(error));
    return NULL;
}

PyObject *native_board_text(const OuroGame *game) {
    char text[OURO_BOARD_TEXT_SIZE];
    ouro_board_write(game, text);
    return PyUnicode_FromString(text);
}

static PyObject *bytes_of(const void *start, size_t size) {
    return PyBytes_FromStringAndSize(start, (Py_ssize_t)size);
}

static PyObject *default_setup(PyObject *Py_UNUSED(module), PyObject *arguments) {
    int mode;
    if (!PyArg_ParseTuple(arguments, "i", &mode)) {
        return NULL;
    }
    OuroSetup setup = {.rules = ouro_default_rules((OuroModeId)mode)};
    return ouro_mode_info(mode) ? bytes_of(&setup, sizeof setup) : native_refuse(OURO_BAD_MODE);
}

// Naming the value that an option has already is no error, even in a mode that cannot change it.
static OuroError set_rule(OuroRules *rules, const char *name, long value) {
    for (int index = 0; index < OURO_OPTION_COUNT; index++) {
        const OuroOption *option = ouro_option(index);
        if (strcmp(name, option->name) == 0) {
            return value == ouro_option_get(option, rules) ? OURO_OK
                                                           : ouro_option_set(option, rules, value);
        }
    }
    uint8_t byte = value >= 0 && value < UINT8_MAX ? (uint8_t)value : UINT8_MAX;
    if (strcmp(name, "width") == 0) {
        rules->width = byte;
    } else if (strcmp(name, "height") == 0) {
        rules->height = byte;
    } else if (strcmp(name, "revision") == 0) {
        rules->revision = byte;
    } else {
        return OURO_UNKNOWN_OPTION;
    }
    return ouro_rules_check(rules);
}

static PyObject *with_rule(PyObject *Py_UNUSED(module), PyObject *arguments) {
    OuroSetup setup;
    const char *name;
    long value;
    if (!PyArg_ParseTuple(arguments, "O&sl", native_to_setup, &setup, &name, &value)) {
        return NULL;
    }
    OuroError error = set_rule(&setup.rules, name, value);
    return error ? native_refuse(error) : bytes_of(&setup, sizeof setup);
}

static PyObject *describe(PyObject *Py_UNUSED(module), PyObject *bytes) {
    OuroSetup setup;
    if (!native_to_setup(bytes, &setup)) {
        return NULL;
    }
    const OuroRules *rules = &setup.rules;
    OuroRewards rewards = ouro_batch_default_rewards(rules);
    return Py_BuildValue(
        "{ss si si si sI s{sf sf sf sf sf sf}}", "mode", ouro_mode_info(rules->mode)->name, "width",
        rules->width, "height", rules->height, "seats", ouro_rules_seats(rules), "twists",
        rules->twists, "rewards", "food", rewards.food, "knockout", rewards.knockout, "win",
        rewards.win, "loss", rewards.loss, "draw", rewards.draw, "step", rewards.step);
}

// Such as "maze, line 2, column 5: unknown character (found 'q')".
static PyObject *refuse_text(const char *what, OuroError error, OuroPlace place, const char *text,
                             size_t length) {
    char where[64] = "";
    char span[OURO_ERROR_SPAN_SIZE];
    if (place.line > 0) {
        snprintf(where, sizeof where, ", line %d, column %d", place.line, place.column);
    }
    ouro_board_error_span(error, place, text, length, span);
    return PyErr_Format(PyExc_ValueError, span[0] ? "%s%s: %s (found '%s')" : "%s%s: %s", what,
                        where, ouro_error_text(error), span);
}

static PyObject *with_layout(PyObject *Py_UNUSED(module), PyObject *arguments) {
    OuroSetup setup;
    const char *kind;
    const char *text;
    Py_ssize_t length;
    if (!PyArg_ParseTuple(arguments, "O&sy#", native_to_setup, &setup, &kind, &text, &length)) {
        return NULL;
    }
    OuroPlace place = {0};
    OuroError error = strcmp(kind, "map") == 0
                          ? ouro_hazard_map_read(&setup, text, (size_t)length, &place)
                          : ouro_maze_read(&setup, text, (size_t)length, &place);
    return error ? refuse_text(kind, error, place, text, (size_t)length)
                 : bytes_of(&setup, sizeof setup);
}

static PyObject *read_board(PyObject *Py_UNUSED(module), PyObject *arguments) {
    OuroSetup setup;
    const char *text;
    Py_ssize_t length;
    if (!PyArg_ParseTuple(arguments, "O&y#", native_to_setup, &setup, &text, &length)) {
        return NULL;
    }
    OuroGame game = {0};
    OuroPlace place = {0};
    OuroError error = ouro_board_read(&game, &setup, text, (size_t)length, &place);
    return error ? refuse_text("position", error, place, text, (size_t)length)
                 : bytes_of(&game, sizeof game);
}

static PyObject *size_of(PyObject *Py_UNUSED(module), PyObject *bytes) {
    OuroGame game;
    return native_to_game(bytes, &game) ? Py_BuildValue("ii", game.rules.width, game.rules.height)
                                        : NULL;
}

static PyObject *has_hazards(PyObject *Py_UNUSED(module), PyObject *bytes) {
    OuroGame game;
    return native_to_game(bytes, &game) ? PyBool_FromLong(ouro_has_hazards(&game)) : NULL;
}

PyMethodDef native_functions[] = {
    {"default_setup", default_setup, METH_VARARGS, NULL},
    {"with_rule", with_rule, METH_VARARGS, NULL},
    {"with_layout", with_layout, METH_VARARGS, NULL},
    {"describe", describe, METH_O, NULL},
    {"read_board", read_board, METH_VARARGS, NULL},
    {"line_rules", native_line_rules, METH_VARARGS, NULL},
    {"read_line", native_read_line, METH_VARARGS, NULL},
    {"size_of", size_of, METH_O, NULL},
    {"has_hazards", has_hazards, METH_O, NULL},
    {NULL, NULL, 0, NULL},
};
