// Starts threads and waits for them.
#include "os/crew.h"

#include <assert.h>
#include <pthread.h>
#include <sched.h>
#include <sys/param.h>

int crew_usual_size(void) {
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof allowed, &allowed) == 0
               ? MIN(CPU_COUNT(&allowed), CREW_LIMIT)
               : 1;
}

void crew_run(int size, void *(*work)(void *shared), void *shared) {
    assert(size <= CREW_LIMIT);
    pthread_t threads[CREW_LIMIT];
    int started = 0;
    while (started < size - 1 && pthread_create(&threads[started], NULL, work, shared) == 0) {
        started++;
    }
    work(shared);
    while (started > 0) {
        pthread_join(threads[--started], NULL);
    }
}
