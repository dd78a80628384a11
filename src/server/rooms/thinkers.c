// Each thread reads a job's number, thinks, and writes the number back.
#include "server/rooms/thinkers.h"

#include "os/clock.h"
#include "os/threads.h"

#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

enum {
    NICENESS = 10 // so the kernel prefers the rooms' thread, and the class server's
};

static void *think(void *context) {
    Thinkers *thinkers = context;
    setpriority(PRIO_PROCESS, (id_t)gettid(), NICENESS);
    uint8_t number = 0;
    while (read(thinkers->requests[0], &number, 1) == 1) {
        ThinkingJob *job = &thinkers->jobs[number];
        double began = clock_cpu_seconds();
        computers_think(&job->request);
        job->seconds = clock_cpu_seconds() - began;
        if (write(thinkers->answers[1], &number, 1) != 1) {
            break;
        }
    }
    return NULL;
}

bool thinkers_start(Thinkers *thinkers) {
    if (pipe2(thinkers->requests, O_CLOEXEC) != 0 ||
        pipe2(thinkers->answers, O_CLOEXEC | O_NONBLOCK) != 0) {
        return false;
    }
    int wanted = threads_usual_count();
    while (thinkers->count < wanted && thinkers->count < MOST_THINKERS &&
           pthread_create(&thinkers->threads[thinkers->count], NULL, think, thinkers) == 0) {
        thinkers->count++;
    }
    return thinkers->count > 0;
}

void thinkers_stop(Thinkers *thinkers) {
    close(thinkers->requests[1]); // which each thread reads as the end of its work
    for (int index = 0; index < thinkers->count; index++) {
        pthread_join(thinkers->threads[index], NULL);
    }
    close(thinkers->requests[0]);
    close(thinkers->answers[0]);
    close(thinkers->answers[1]);
}

ThinkingJob *thinkers_idle_job(Thinkers *thinkers) {
    for (int index = 0; index < thinkers->count; index++) {
        if (!thinkers->jobs[index].busy) {
            return &thinkers->jobs[index];
        }
    }
    return NULL;
}

// The pipe never holds more than a few bytes, so this does not block.
void thinkers_begin(Thinkers *thinkers, ThinkingJob *job) {
    uint8_t number = (uint8_t)(job - thinkers->jobs);
    job->busy = write(thinkers->requests[1], &number, 1) == 1;
}

ThinkingJob *thinkers_collect(Thinkers *thinkers) {
    uint8_t number = 0;
    if (read(thinkers->answers[0], &number, 1) != 1) {
        return NULL;
    }
    thinkers->jobs[number].busy = false;
    return &thinkers->jobs[number];
}
