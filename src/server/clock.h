// The server's two clocks, in milliseconds.
#ifndef SERVER_CLOCK_H
#define SERVER_CLOCK_H

#include <stdint.h>
#include <time.h>

enum {
    MS_PER_SECOND = 1000,
    NS_PER_MS = 1000 * 1000,
};

static inline int64_t clock_read_ms(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (int64_t)now.tv_sec * MS_PER_SECOND + now.tv_nsec / NS_PER_MS;
}

// Since 1970: for times that are stored, and so must outlive a restart.
static inline int64_t clock_wall_ms(void) {
    return clock_read_ms(CLOCK_REALTIME);
}

// Never set back: for waits and deadlines.
static inline int64_t clock_steady_ms(void) {
    return clock_read_ms(CLOCK_MONOTONIC);
}

#endif
