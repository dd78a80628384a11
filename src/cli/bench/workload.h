// What `ouro bench` times: the library, and a plain Snake to compare it with.
#ifndef OURO_CLI_BENCH_WORKLOAD_H
#define OURO_CLI_BENCH_WORKLOAD_H

#include "ouro/batch.h"

enum {
    BENCH_GAMES = 1024,
    BENCH_SIDE = 20,
    BENCH_MOVE_ROWS = 509, // a prime, so that a game's moves do not fall into step with its path
    BENCH_MAX_THREADS = 2,
};

typedef enum {
    TASK_STEP,
    TASK_WINDOW, // a step, and the window around the head
    TASK_BOARD,  // a step, and the whole board
    TASK_COPY,   // a copy of the game, and a step of the copy
    TASK_COUNT
} BenchTask;

// `run` plays one step of `count` games from `first` on, and returns how many of those steps were
// moves. A step that only starts a new game is timed but not counted.
typedef struct {
    void *state; // one allocation
    size_t (*run)(void *state, BenchTask task, size_t first, size_t count, const uint8_t *moves);
} Workload;

// Classic games on a square board.
Workload library_workload(int side);

// Snakes of a given length on the 20x20 board, which circle for ever and take no notice of `moves`.
Workload circling_workload(int length);

// A body in an array that shifts, a linear search for crashes, and observations cell by cell.
Workload plain_workload(void);

// ---- timing.c: times a workload on random moves that were drawn beforehand

// Steps a second of processor time, as the median of a few runs that take `seconds` together.
// Frees the workload.
double steps_per_cpu_second(Workload workload, BenchTask task, double seconds);

// The same in real time, with the games shared among up to BENCH_MAX_THREADS threads.
double steps_per_real_second(Workload workload, BenchTask task, double seconds, int threads);

#endif
