// One job shared among threads.
#ifndef OS_THREADS_H
#define OS_THREADS_H

enum {
    THREADS_LIMIT = 256,
};

// The processors that this program may use, up to THREADS_LIMIT.
int threads_usual_count(void);

// Calls `work` on that many threads and waits for all. The caller's is one of them, so the work
// gets done even if no other can be started.
void threads_run(int count, void *(*work)(void *shared), void *shared);

#endif
