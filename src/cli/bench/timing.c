// Times a workload on random moves that were drawn beforehand.
#include "cli/bench/workload.h"

#include "arena/statistics.h"
#include "engine/board/random.h"
#include "os/clock.h"
#include "os/fail.h"
#include "os/threads.h"

#include <stdatomic.h>
#include <stdlib.h>

enum {
    RUNS = 5,
    ROUNDS_PER_LOOK = 16, // at the clock, which costs as much as dozens of steps
};

typedef struct {
    Workload workload;
    BenchTask task;
    double (*clock)(void);
    double seconds;
    const uint8_t *moves; // BENCH_MOVE_ROWS rows of BENCH_GAMES
    size_t games_each;
    atomic_size_t next_thread;
    size_t rounds[BENCH_MAX_THREADS]; // that each thread has played, over all the runs
    double rates[BENCH_MAX_THREADS];
} TimedRun;

// Each thread steps its own share of the games.
static void *run_share(void *shared) {
    TimedRun *run = shared;
    size_t thread = run->next_thread++;
    size_t round = run->rounds[thread];
    size_t steps = 0;
    double start = run->clock();
    double elapsed = 0;
    while (elapsed < run->seconds) {
        for (int i = 0; i < ROUNDS_PER_LOOK; i++) {
            const uint8_t *moves = run->moves + round++ % BENCH_MOVE_ROWS * BENCH_GAMES;
            steps += run->workload.run(run->workload.state, run->task, thread * run->games_each,
                                       run->games_each, moves);
        }
        elapsed = run->clock() - start;
    }
    run->rounds[thread] = round;
    run->rates[thread] = (double)steps / elapsed;
    return NULL;
}

static uint8_t *draw_moves(void) {
    uint8_t *moves = allocate(BENCH_MOVE_ROWS, BENCH_GAMES);
    uint64_t random = 1;
    for (int i = 0; i < BENCH_MOVE_ROWS * BENCH_GAMES; i++) {
        moves[i] = (uint8_t)ouro_random_below(&random, OURO_DIRECTIONS);
    }
    return moves;
}

static double median_rate(Workload workload, BenchTask task, double seconds, int threads,
                          double (*clock)(void)) {
    uint8_t *moves = draw_moves();
    TimedRun run = {workload,       task,  clock,
                    seconds / RUNS, moves, .games_each = BENCH_GAMES / threads};
    double rates[RUNS] = {0};
    for (int i = 0; i < RUNS; i++) {
        run.next_thread = 0;
        threads_run(threads, run_share, &run);
        for (int thread = 0; thread < threads; thread++) {
            rates[i] += run.rates[thread];
        }
    }
    free(moves);
    free(workload.state);
    return quantile(rates, RUNS, 0.5);
}

double steps_per_cpu_second(Workload workload, BenchTask task, double seconds) {
    return median_rate(workload, task, seconds, 1, clock_cpu_seconds);
}

double steps_per_real_second(Workload workload, BenchTask task, double seconds, int threads) {
    return median_rate(workload, task, seconds, threads, clock_monotonic_seconds);
}
