// Times a workload on random moves that were drawn beforehand.
#include "cli/bench/timing.h"

#include "arena/statistics.h"
#include "engine/board/random.h"
#include "os/clock.h"
#include "os/fail.h"

#include <pthread.h>
#include <stdlib.h>

enum {
    RUNS = 5,
    ROUNDS_PER_LOOK = 16, // at the clock, which costs as much as dozens of steps
};

// One thread's share of a run.
typedef struct {
    Workload workload;
    BenchTask task;
    double (*clock)(void);
    double seconds;
    const uint8_t *moves; // BENCH_MOVE_ROWS rows of BENCH_GAMES
    size_t first;
    size_t count;
    size_t round;
    double rate;
} ThreadWork;

static void *run_share(void *argument) {
    ThreadWork *share = argument;
    size_t round = share->round;
    size_t steps = 0;
    double start = share->clock();
    double elapsed = 0;
    while (elapsed < share->seconds) {
        for (int i = 0; i < ROUNDS_PER_LOOK; i++) {
            const uint8_t *moves = share->moves + round++ % BENCH_MOVE_ROWS * BENCH_GAMES;
            steps += share->workload.run(share->workload.state, share->task, share->first,
                                         share->count, moves);
        }
        elapsed = share->clock() - start;
    }
    share->round = round;
    share->rate = (double)steps / elapsed;
    return NULL;
}

static double run_together(ThreadWork *shares, int threads) {
    pthread_t others[BENCH_MAX_THREADS];
    for (int i = 1; i < threads; i++) {
        if (pthread_create(&others[i], NULL, run_share, &shares[i]) != 0) {
            fail_with("cannot start a thread");
        }
    }
    run_share(&shares[0]);
    double rate = shares[0].rate;
    for (int i = 1; i < threads; i++) {
        pthread_join(others[i], NULL);
        rate += shares[i].rate;
    }
    return rate;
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
    ThreadWork shares[BENCH_MAX_THREADS];
    size_t count = BENCH_GAMES / threads;
    for (int i = 0; i < BENCH_MAX_THREADS; i++) {
        shares[i] =
            (ThreadWork){workload, task, clock, seconds / RUNS, moves, i * count, count, 0, 0};
    }
    double rates[RUNS];
    for (int run = 0; run < RUNS; run++) {
        rates[run] = run_together(shares, threads);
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
