// The type Batch: an OuroBatch with its memory and its threads.
#include "arrays.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    PyObject_HEAD OuroBatchConfig config;
    size_t games;
    size_t header_size; // the episodes follow it, and are all that play changes
    size_t size;
    void *memory;
    OuroBatch *batch; // in `memory`, aligned
    OuroCrew *crew;   // or NULL
    bool stepping;    // with the GIL released, so another thread must not close it
} BatchObject;

static size_t rows_of(const BatchObject *self) {
    return self->games * (size_t)ouro_batch_players(self->batch);
}

static size_t actions_a_game(const BatchObject *self) {
    return (size_t)(self->config.steers_rivals ? ouro_rules_seats(&self->config.setup.rules)
                                               : ouro_batch_players(self->batch));
}

// Gives NULL after raising.
static OuroBatch *place_batch(BatchObject *self, void *memory) {
    if (!memory) {
        return (OuroBatch *)PyErr_NoMemory();
    }
    self->memory = memory;
    size_t padding = OURO_BATCH_ALIGNMENT - (uintptr_t)memory % OURO_BATCH_ALIGNMENT;
    return self->batch = (OuroBatch *)((char *)memory + padding);
}

static bool start_threads(BatchObject *self, int threads) {
    OuroCrew *crew = malloc(ouro_crew_size(threads));
    if (!crew || !ouro_crew_start(crew, threads)) {
        free(crew);
        PyErr_Format(PyExc_OSError, "the system would not start %d threads", threads);
        return false;
    }
    self->crew = crew;
    return true;
}

static void stop_threads(BatchObject *self) {
    if (self->crew) {
        ouro_crew_stop(self->crew);
        free(self->crew);
        self->crew = NULL;
    }
}

static bool open_batch(BatchObject *self, PyObject *arguments, PyObject *keywords) {
    static const char *names[] = {
        "setup",      "games",          "opening",         "threads",       "starvation_limit",
        "step_limit", "seats",          "computers",       "steers_rivals", "same_step_reset",
        "cell_size",  "state_channels", "hazard_channels", "rewards",       NULL};
    OuroBatchConfig *config = &self->config;
    OuroRewards *rewards = &config->rewards;
    Py_ssize_t games;
    PyObject *opening;
    int threads;
    int flags[4];
    const char *computers;
    Py_ssize_t seats;
    if (!PyArg_ParseTupleAndKeywords(
            arguments, keywords, "O&nOiIIby#ppbpp(ffffff)", (char **)names, native_to_setup,
            &config->setup, &games, &opening, &threads, &config->starvation_limit,
            &config->step_limit, &config->seats, &computers, &seats, &flags[0], &flags[1],
            &config->cell_size, &flags[2], &flags[3], &rewards->food, &rewards->knockout,
            &rewards->win, &rewards->loss, &rewards->draw, &rewards->step)) {
        return false;
    }
    memcpy(config->computers, computers, (size_t)Py_MIN(seats, OURO_SEAT_LIMIT));
    config->steers_rivals = flags[0];
    config->same_step_reset = flags[1];
    config->state_channels = flags[2];
    config->hazard_channels = flags[3];
    config->weighted = true;
    self->games = (size_t)games;
    self->header_size = ouro_batch_size(config, 0);
    self->size = ouro_batch_size(config, self->games);
    OuroGame game;
    if ((opening != Py_None && !native_to_game(opening, &game)) ||
        !place_batch(self, self->size > 0 ? calloc(1, self->size + OURO_BATCH_ALIGNMENT) : NULL)) {
        return false;
    }
    OuroError error =
        ouro_batch_start_from(self->batch, config, self->games, opening == Py_None ? NULL : &game);
    if (error) {
        native_refuse(error);
        return false;
    }
    return threads == 1 || start_threads(self, threads);
}

static PyObject *batch_new(PyTypeObject *type, PyObject *arguments, PyObject *keywords) {
    PyObject *self = PyType_GenericAlloc(type, 0);
    if (self && !open_batch((BatchObject *)self, arguments, keywords)) {
        Py_CLEAR(self);
    }
    return self;
}

static void batch_free(PyObject *object) {
    PyObject *type = (PyObject *)Py_TYPE(object);
    stop_threads((BatchObject *)object);
    free(((BatchObject *)object)->memory);
    PyObject_Free(object);
    Py_DECREF(type);
}

static PyObject *batch_copy(BatchObject *self, PyObject *Py_UNUSED(unused)) {
    BatchObject *copy = (BatchObject *)PyType_GenericAlloc(Py_TYPE((PyObject *)self), 0);
    if (!copy || !place_batch(copy, malloc(self->size + OURO_BATCH_ALIGNMENT))) {
        Py_XDECREF((PyObject *)copy);
        return NULL;
    }
    copy->config = self->config;
    copy->games = self->games;
    copy->header_size = self->header_size;
    copy->size = self->size;
    ouro_batch_copy(copy->batch, self->batch, self->games);
    return (PyObject *)copy;
}

static bool is_idle(const BatchObject *self) {
    if (self->stepping) {
        PyErr_SetString(PyExc_RuntimeError, "another thread is stepping this environment");
    }
    return !self->stepping;
}

static PyObject *batch_close(BatchObject *self, PyObject *Py_UNUSED(unused)) {
    if (!is_idle(self)) {
        return NULL;
    }
    stop_threads(self);
    Py_RETURN_NONE;
}

static bool has_game(const BatchObject *self, Py_ssize_t index) {
    bool has = index >= 0 && (size_t)index < self->games;
    if (!has) {
        PyErr_SetString(PyExc_IndexError, "there is no such game");
    }
    return has;
}

static bool has_seat(const BatchObject *self, int seat) {
    bool has = seat >= 0 && seat < ouro_rules_seats(&self->config.setup.rules);
    if (!has) {
        PyErr_SetString(PyExc_IndexError, "there is no such seat");
    }
    return has;
}

static PyObject *batch_start(BatchObject *self, PyObject *number) {
    uint64_t seed = PyLong_AsUnsignedLongLong(number);
    if (PyErr_Occurred() || !is_idle(self)) {
        return NULL;
    }
    for (size_t index = 0; index < self->games; index++) {
        ouro_batch_reset(self->batch, index, seed + index);
    }
    Py_RETURN_NONE;
}

static PyObject *batch_restart(BatchObject *self, PyObject *arguments) {
    Py_ssize_t index;
    unsigned long long seed;
    PyObject *position;
    OuroGame game;
    if (!PyArg_ParseTuple(arguments, "nKO", &index, &seed, &position) || !has_game(self, index) ||
        !is_idle(self) || (position != Py_None && !native_to_game(position, &game))) {
        return NULL;
    }
    OuroError error = OURO_OK;
    if (position == Py_None) {
        ouro_batch_reset(self->batch, (size_t)index, seed);
    } else {
        error = ouro_batch_place(self->batch, (size_t)index, &game, seed);
    }
    return error ? native_refuse(error) : Py_NewRef(Py_None);
}

// Other Python threads may run meanwhile.
static size_t step_games(BatchObject *self, const uint8_t *actions, const OuroBatchOutput *output) {
    self->stepping = true;
    PyThreadState *thread = PyEval_SaveThread();
    size_t ended = self->crew
                       ? ouro_crew_step(self->crew, self->batch, self->games, actions, output)
                       : ouro_batch_step(self->batch, 0, self->games, actions, output);
    PyEval_RestoreThread(thread);
    self->stepping = false;
    return ended;
}

static PyObject *batch_step(BatchObject *self, PyObject *arguments) {
    PyObject *action_array;
    PyObject *now;
    PyObject *at_end;
    if (!PyArg_ParseTuple(arguments, "OO!O!", &action_array, &PyDict_Type, &now, &PyDict_Type,
                          &at_end) ||
        !is_idle(self)) {
        return NULL;
    }
    OuroBatchOutput last = {0};
    OuroBatchOutput output = {.last = &last};
    Arrays arrays;
    arrays.count = 0;
    const uint8_t *actions =
        arrays_borrow(&arrays, action_array, self->games * actions_a_game(self));
    PyObject *ended = NULL;
    if (actions && arrays_assign_all(&arrays, &output, now, &self->config, rows_of(self)) &&
        arrays_assign_all(&arrays, &last, at_end, &self->config, rows_of(self))) {
        ended = PyLong_FromSize_t(step_games(self, actions, &output));
    }
    arrays_release(&arrays);
    return ended;
}

static PyObject *batch_observe(BatchObject *self, PyObject *arguments) {
    PyObject *dict;
    int seat = OURO_NOBODY;
    if (!PyArg_ParseTuple(arguments, "O!|i", &PyDict_Type, &dict, &seat) || !is_idle(self) ||
        (seat != OURO_NOBODY && !has_seat(self, seat))) {
        return NULL;
    }
    OuroBatchOutput output = {0};
    Arrays arrays;
    arrays.count = 0;
    bool lent = arrays_assign_all(&arrays, &output, dict, &self->config,
                                  seat == OURO_NOBODY ? rows_of(self) : self->games);
    if (lent && seat == OURO_NOBODY) {
        ouro_batch_observe(self->batch, 0, self->games, &output);
    } else if (lent) {
        ouro_batch_observe_seat(self->batch, seat, 0, self->games, &output);
    }
    arrays_release(&arrays);
    return lent ? Py_NewRef(Py_None) : NULL;
}

// The numbers of one game's players.
typedef struct {
    float rewards[OURO_SEAT_LIMIT];
    bool terminated[OURO_SEAT_LIMIT];
    bool truncated[OURO_SEAT_LIMIT];
    uint32_t scores[OURO_SEAT_LIMIT];
    uint8_t healths[OURO_SEAT_LIMIT];
    uint8_t outcomes[OURO_SEAT_LIMIT];
} PlayerNumbers;

static PyObject *tuple_of_players(const PlayerNumbers *numbers, int players) {
    PyObject *rows = PyTuple_New(players);
    for (int player = 0; rows && player < players; player++) {
        PyObject *row = Py_BuildValue(
            "fOOIii", numbers->rewards[player], numbers->terminated[player] ? Py_True : Py_False,
            numbers->truncated[player] ? Py_True : Py_False, numbers->scores[player],
            numbers->healths[player], numbers->outcomes[player]);
        if (!row || PyTuple_SetItem(rows, player, row) < 0) {
            Py_CLEAR(rows);
        }
    }
    return rows;
}

// A step of a batch of one game, whose few numbers cost less as tuples than as arrays.
static PyObject *batch_play(BatchObject *self, PyObject *arguments) {
    const char *actions;
    Py_ssize_t length;
    PyObject *view;
    PyObject *observations;
    PyObject *masks;
    if (!PyArg_ParseTuple(arguments, "y#OOO", &actions, &length, &view, &observations, &masks) ||
        !is_idle(self)) {
        return NULL;
    }
    if (self->games != 1 || (length > 0 && (size_t)length != actions_a_game(self))) {
        return PyErr_Format(PyExc_ValueError, "expected one game, and an action for each seat");
    }
    PlayerNumbers numbers = {0};
    OuroBatchOutput output = {.rewards = numbers.rewards,
                              .terminated = numbers.terminated,
                              .truncated = numbers.truncated,
                              .scores = numbers.scores,
                              .healths = numbers.healths,
                              .outcomes = numbers.outcomes};
    bool walks = ouro_mode_info(self->config.setup.rules.mode)->walks;
    Arrays arrays;
    arrays.count = 0;
    output.safe_moves = arrays_borrow(&arrays, masks, rows_of(self) * OURO_DIRECTIONS + walks);
    PyObject *rows = NULL;
    if (output.safe_moves &&
        arrays_assign(&arrays, &output, view, observations, &self->config, rows_of(self))) {
        if (walks) {
            output.safe_moves[OURO_NO_INPUT] = true; // standing still runs into nothing
        }
        if (length > 0) {
            step_games(self, (const uint8_t *)actions, &output);
        } else {
            ouro_batch_observe(self->batch, 0, 1, &output);
        }
        rows = tuple_of_players(&numbers, (int)rows_of(self));
    }
    arrays_release(&arrays);
    return rows;
}

static PyObject *batch_save(BatchObject *self, PyObject *Py_UNUSED(unused)) {
    return is_idle(self) ? PyBytes_FromStringAndSize((char *)self->batch + self->header_size,
                                                     (Py_ssize_t)(self->size - self->header_size))
                         : NULL;
}

static PyObject *batch_restore(BatchObject *self, PyObject *bytes) {
    size_t size = self->size - self->header_size;
    if (!PyBytes_Check(bytes) || (size_t)PyBytes_Size(bytes) != size) {
        return PyErr_Format(PyExc_ValueError,
                            "the snapshot is of an environment with other options");
    }
    if (!is_idle(self)) {
        return NULL;
    }
    memcpy((char *)self->batch + self->header_size, PyBytes_AsString(bytes), size);
    Py_RETURN_NONE;
}

static bool fetch_episode(const BatchObject *self, PyObject *number, OuroEpisode *episode) {
    Py_ssize_t index = PyLong_AsSsize_t(number);
    if (PyErr_Occurred() || !has_game(self, index) || !is_idle(self)) {
        return false;
    }
    ouro_batch_save(self->batch, (size_t)index, episode);
    return true;
}

static PyObject *batch_is_over(BatchObject *self, PyObject *index) {
    OuroEpisode episode;
    return fetch_episode(self, index, &episode) ? PyBool_FromLong(episode.deadline == 0) : NULL;
}

static PyObject *batch_text(BatchObject *self, PyObject *index) {
    OuroEpisode episode;
    return fetch_episode(self, index, &episode) ? native_board_text(&episode.game) : NULL;
}

static PyObject *batch_hazards(BatchObject *self, PyObject *index) {
    OuroEpisode episode;
    if (!fetch_episode(self, index, &episode)) {
        return NULL;
    }
    const OuroGame *game = &episode.game;
    char layers[OURO_MAX_AREA];
    int area = 0;
    for (int y = 0; y < game->rules.height; y++) {
        for (int x = 0; x < game->rules.width; x++) {
            layers[area++] = (char)ouro_hazard_layers(game, ouro_cell_at(game, x, y));
        }
    }
    return PyBytes_FromStringAndSize(layers, area);
}

static PyObject *batch_opponent_move(BatchObject *self, PyObject *arguments) {
    PyObject *index;
    int seat;
    int difficulty;
    OuroEpisode episode;
    if (!PyArg_ParseTuple(arguments, "Oii", &index, &seat, &difficulty) || !has_seat(self, seat) ||
        !fetch_episode(self, index, &episode)) {
        return NULL;
    }
    return PyLong_FromLong(ouro_opponent_move(&episode.game, seat, (OuroDifficulty)difficulty));
}

static PyObject *batch_replay(BatchObject *self, PyObject *arguments) {
    PyObject *index;
    const char *actions;
    Py_ssize_t length;
    OuroEpisode episode;
    if (!PyArg_ParseTuple(arguments, "Oy#", &index, &actions, &length) ||
        !fetch_episode(self, index, &episode)) {
        return NULL;
    }
    struct {
        OuroReplay replay;
        uint8_t bytes[OURO_REPLAY_MAX_BYTES];
    } *work = malloc(sizeof *work);
    if (!work) {
        return PyErr_NoMemory();
    }
    ouro_batch_record(self->batch, episode.seed, (const uint8_t *)actions,
                      (size_t)length / actions_a_game(self), &work->replay);
    PyObject *file =
        work->replay.overflowed
            ? PyErr_Format(PyExc_OverflowError, "the episode is too long for a replay")
            : PyBytes_FromStringAndSize((char *)work->bytes,
                                        (Py_ssize_t)ouro_replay_encode(&work->replay, work->bytes));
    free(work);
    return file;
}

#define METHOD(name, flags)                                                                        \
    { #name, (PyCFunction)batch_##name, flags, NULL }

static PyMethodDef methods[] = {
    METHOD(copy, METH_NOARGS),     METHOD(close, METH_NOARGS), METHOD(start, METH_O),
    METHOD(restart, METH_VARARGS), METHOD(step, METH_VARARGS), METHOD(observe, METH_VARARGS),
    METHOD(play, METH_VARARGS),    METHOD(save, METH_NOARGS),  METHOD(restore, METH_O),
    METHOD(is_over, METH_O),       METHOD(text, METH_O),       METHOD(opponent_move, METH_VARARGS),
    METHOD(replay, METH_VARARGS),  METHOD(hazards, METH_O),    {NULL, NULL, 0, NULL},
};

// Python's slots hold functions as `void *`, which POSIX allows and ISO C does not.
static PyType_Slot slots[] = {
    {Py_tp_new, __extension__(void *) batch_new},
    {Py_tp_dealloc, __extension__(void *) batch_free},
    {Py_tp_methods, methods},
    {0, NULL},
};

PyType_Spec native_batch_type = {.name = "ouro._native.Batch",
                                 .basicsize = sizeof(BatchObject),
                                 .flags = Py_TPFLAGS_DEFAULT,
                                 .slots = slots};
