// Starts threads and waits for them.
#include "os/threads.h"

#include <assert.h>
#include <pthread.h>
#include <sched.h>
#include <sys/param.h>

int threads_usual_count(void) {
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0
               ? MIN(CPU_COUNT(&allowed), THREADS_LIMIT)
               : 1;
}

void threads_run(int count, void *(*work)(void *shared), void *shared) {
    assert(count <= THREADS_LIMIT);
    pthread_t threads[THREADS_LIMIT];
    int started = 0;
    while (started < count - 1 && pthread_create(&threads[started], NULL, work, shared) == 0) {
        started++;
    }
    work(shared);
    while (started > 0) {
        pthread_join(threads[--started], NULL);
    }
}
