// The module's functions that read a bot line or a Battlesnake request.
#include "native.h"

#include "positions/request.h"

static bool refuse(OuroSketchError error, bool is_request) {
    static const char *const formats[] = {"the %s is no position: %s",
                                          "the %s is no position: %s [%d,%d]",
                                          "the %s is no position: %s [%d,%d] and [%d,%d]"};
    const OuroPoint *at = error.cells;
    PyErr_Format(PyExc_ValueError, formats[error.cell_count], is_request ? "request" : "bot line",
                 error.cause, at[0].x, at[0].y, at[1].x, at[1].y);
    return false;
}

// Of a bot line it fills only `request->line`. A request is laid out at once, so that an error
// counts its cells as the request does. False if it raised.
static bool parse(SnakeRequest *request, OuroRules *rules, const char *text, Py_ssize_t length,
                  bool is_request) {
    OuroSketchError error = {
        .cause = is_request ? ouro_request_read(request, text, (size_t)length)
                            : ouro_bot_line_read(&request->line, text, (size_t)length)};
    if (!error.cause && is_request) {
        OuroGame game;
        error = ouro_game_of_request(&game, request);
    }
    if (!error.cause) {
        error.cause = ouro_rules_of_line(&request->line, rules);
    }
    return !error.cause || refuse(error, is_request);
}

static PyObject *changed_options(const OuroRules *rules) {
    OuroRules usual = ouro_default_rules(rules->mode);
    PyObject *changed = PyDict_New();
    for (int index = 0; changed && index < OURO_OPTION_COUNT; index++) {
        const OuroOption *option = ouro_option(index);
        if (ouro_option_get(option, rules) != ouro_option_get(option, &usual)) {
            PyObject *value = PyLong_FromLong(ouro_option_get(option, rules));
            if (!value || PyDict_SetItemString(changed, option->name, value) < 0) {
                Py_CLEAR(changed);
            }
            Py_XDECREF(value);
        }
    }
    return changed;
}

PyObject *native_line_rules(PyObject *Py_UNUSED(module), PyObject *arguments) {
    const char *text;
    Py_ssize_t length;
    int is_request;
    SnakeRequest request;
    OuroRules rules;
    if (!PyArg_ParseTuple(arguments, "y#p", &text, &length, &is_request) ||
        !parse(&request, &rules, text, length, is_request)) {
        return NULL;
    }
    return Py_BuildValue("{ss si si}N", "mode", ouro_mode_info(rules.mode)->name, "width",
                         rules.width, "height", rules.height, changed_options(&rules));
}

// Swaps "you" with the snake in that seat, which may be an empty one.
static void seat_you(BotLine *line, int seat) {
    LineCells body = line->snakes[line->you];
    int health = line->health[line->you];
    line->snakes[line->you] = line->snakes[seat];
    line->health[line->you] = line->health[seat];
    line->snakes[seat] = body;
    line->health[seat] = health;
    line->snake_count = Py_MAX(line->snake_count, seat + 1);
}

PyObject *native_read_line(PyObject *Py_UNUSED(module), PyObject *arguments) {
    OuroSetup setup;
    const char *text;
    Py_ssize_t length;
    int is_request;
    unsigned char seat;
    SnakeRequest request;
    OuroRules theirs;
    if (!PyArg_ParseTuple(arguments, "O&y#pb", native_to_setup, &setup, &text, &length, &is_request,
                          &seat) ||
        !parse(&request, &theirs, text, length, is_request)) {
        return NULL;
    }
    const OuroRules *ours = &setup.rules;
    if (theirs.mode != ours->mode || theirs.width != ours->width || theirs.height != ours->height) {
        return PyErr_Format(PyExc_ValueError, "the position is of %s on %dx%d, not %s on %dx%d",
                            ouro_mode_info(theirs.mode)->name, theirs.width, theirs.height,
                            ouro_mode_info(ours->mode)->name, ours->width, ours->height);
    }
    if (is_request && seat < ouro_rules_seats(ours)) {
        seat_you(&request.line, seat);
    }
    OuroGame game = {0};
    OuroSketchError error = ouro_sketch_from_line(&game, ours, &request.line);
    if (error.cause) {
        refuse(error, is_request);
        return NULL;
    }
    return PyBytes_FromStringAndSize((const char *)&game, sizeof game);
}
