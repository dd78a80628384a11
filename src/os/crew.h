// One job shared among threads.
#ifndef OS_CREW_H
#define OS_CREW_H

enum {
    CREW_LIMIT = 256,
};

// The processors that this program may use, up to CREW_LIMIT.
int crew_usual_size(void);

// Calls `work` on that many threads and waits for all. The caller's is one of them, so the work
// gets done even if no other can be started.
void crew_run(int size, void *(*work)(void *shared), void *shared);

#endif
