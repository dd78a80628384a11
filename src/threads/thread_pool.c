// A pool of threads that step one batch together. Its public name is a crew: see ouro/crew.h.
//
// A step is cut into pieces, and each thread has a share of them: the same games every time, so
// that they stay in its core's cache. Who is done takes pieces from the other shares. So nobody
// waits for a worker that is asleep or has no core, unless that one is in the middle of a piece.
#ifndef _GNU_SOURCE
#define _POSIX_C_SOURCE 200809L // NOLINT(bugprone-reserved-identifier): POSIX's own switch
#endif

#include "ouro/crew.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <unistd.h>

enum {
    APART = 128, // bytes between what different threads write; cores fetch cache lines in pairs
    PIECES_A_SHARE = 4,
    PARTS_A_SHARE = 1 << (PIECES_A_SHARE - 1), // a part is as large as the smallest piece
    FLAGS_A_LINE = 64,
    PATIENCE = 4096, // looks before giving up the core: about 0.1 ms, or a few wake-ups' worth
};

typedef struct {
    OuroBatch *batch;
    size_t games;
    const uint8_t *actions;
    const OuroBatchOutput *output;
    size_t parts;
} Job;

typedef struct {
    char gap[APART];
    atomic_int pieces_left; // whoever lowers this from above 0 has that piece
    OuroCrew *pool;
    pthread_t thread;
} WorkerShare;

struct OuroCrew {
    int threads;
    pid_t process;
    pthread_mutex_t mutex;
    pthread_cond_t alarm;
    atomic_int sleepers;
    atomic_bool stopping;
    char gap_before_job[APART];
    atomic_uint job_number;
    Job job; // it stands for as long as any piece is unfinished
    char gap_before_results[APART];
    atomic_int unfinished;
    atomic_size_t ended;
    WorkerShare shares[];
};

// Tells the core that this is a wait, so that it spends less on it.
static void idle(void) {
#if defined(__x86_64__)
    __builtin_ia32_pause();
#elif defined(__aarch64__)
    __asm__ volatile("isb");
#endif
}

// Each piece but the last is half of what is left of its share. Starting a piece costs time, and
// only the last ones need be small for the threads to end together. Where pieces are large enough,
// no two of them write into one cache line of an output.
static size_t first_game(const Job *job, size_t piece) {
    size_t share_end = (piece / PIECES_A_SHARE + 1) * PARTS_A_SHARE;
    size_t part = share_end - (PARTS_A_SHARE >> piece % PIECES_A_SHARE);
    size_t first = job->games * part / job->parts;
    bool large = job->games >= job->parts * FLAGS_A_LINE;
    return large && part < job->parts ? first / FLAGS_A_LINE * FLAGS_A_LINE : first;
}

static size_t step_piece(const Job *job, size_t piece) {
    size_t first = first_game(job, piece);
    size_t count = first_game(job, piece + 1) - first;
    return ouro_batch_step(job->batch, first, count, job->actions, job->output);
}

static void work(OuroCrew *pool, int own_share) {
    int done = 0;
    size_t ended = 0;
    for (int turn = 0; turn < pool->threads; turn++) {
        int share = (own_share + turn) % pool->threads;
        atomic_int *left = &pool->shares[share].pieces_left;
        int taken = 0;
        while (atomic_load(left) > 0 && (taken = atomic_fetch_sub(left, 1)) > 0) {
            ended += step_piece(&pool->job, (share + 1) * PIECES_A_SHARE - taken);
            done++;
        }
    }
    if (done > 0) {
        atomic_fetch_add(&pool->ended, ended);
        atomic_fetch_sub(&pool->unfinished, done);
    }
}

// Returns the number of the next job. That often comes sooner than a sleeper could wake.
static unsigned await_job(OuroCrew *pool, unsigned last) {
    for (int looks = 0; looks < PATIENCE && atomic_load(&pool->job_number) == last; looks++) {
        idle();
    }
    if (atomic_load(&pool->job_number) == last) {
        pthread_mutex_lock(&pool->mutex);
        atomic_fetch_add(&pool->sleepers, 1);
        while (atomic_load(&pool->job_number) == last) {
            pthread_cond_wait(&pool->alarm, &pool->mutex);
        }
        atomic_fetch_sub(&pool->sleepers, 1);
        pthread_mutex_unlock(&pool->mutex);
    }
    return atomic_load(&pool->job_number);
}

static void *run_worker(void *argument) {
    WorkerShare *share = argument;
    OuroCrew *pool = share->pool;
    for (unsigned job = await_job(pool, 0); !atomic_load(&pool->stopping);
         job = await_job(pool, job)) {
        work(pool, (int)(share - pool->shares));
    }
    return NULL;
}

// The child of a fork() has a copy of the pool, but none of its threads.
static bool has_workers(const OuroCrew *pool) {
    return pool->process == getpid();
}

static void announce_job(OuroCrew *pool) {
    atomic_fetch_add(&pool->job_number, 1);
    if (atomic_load(&pool->sleepers) > 0 && has_workers(pool)) {
        pthread_mutex_lock(&pool->mutex); // a worker that has counted itself is now really waiting
        pthread_mutex_unlock(&pool->mutex);
        pthread_cond_broadcast(&pool->alarm);
    }
}

static void stop_workers(OuroCrew *pool, int threads) {
    atomic_store(&pool->stopping, true);
    announce_job(pool);
    for (int index = 1; index < threads; index++) {
        pthread_join(pool->shares[index].thread, NULL);
    }
    pthread_cond_destroy(&pool->alarm);
    pthread_mutex_destroy(&pool->mutex);
}

size_t ouro_crew_size(int threads) {
    return sizeof(OuroCrew) + (size_t)threads * sizeof(WorkerShare) + APART;
}

bool ouro_crew_start(OuroCrew *pool, int threads) {
    if (threads < 1 || threads > OURO_MAX_THREADS) {
        return false;
    }
    *pool = (OuroCrew){.threads = threads, .process = getpid()};
    pthread_mutex_init(&pool->mutex, NULL);
    pthread_cond_init(&pool->alarm, NULL);
    for (int index = 0; index < threads; index++) {
        WorkerShare *share = &pool->shares[index];
        *share = (WorkerShare){.pool = pool};
        if (index > 0 && pthread_create(&share->thread, NULL, run_worker, share) != 0) {
            stop_workers(pool, index);
            return false;
        }
    }
    return true;
}

size_t ouro_crew_step(OuroCrew *pool, OuroBatch *batch, size_t games, const uint8_t *actions,
                      const OuroBatchOutput *output) {
    pool->job = (Job){batch, games, actions, output, (size_t)pool->threads * PARTS_A_SHARE};
    atomic_store(&pool->ended, 0);
    atomic_store(&pool->unfinished, pool->threads * PIECES_A_SHARE);
    for (int share = 0; share < pool->threads; share++) {
        atomic_store(&pool->shares[share].pieces_left, PIECES_A_SHARE);
    }
    announce_job(pool);
    work(pool, 0);
    for (unsigned looks = 0; atomic_load(&pool->unfinished) > 0; looks++) {
        if (looks < PATIENCE) {
            idle();
        } else {
            sched_yield();
        }
    }
    return atomic_load(&pool->ended);
}

void ouro_crew_stop(OuroCrew *pool) {
    if (has_workers(pool)) {
        stop_workers(pool, pool->threads);
    }
}
