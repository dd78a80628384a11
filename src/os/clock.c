// The clocks. Those in seconds count from an arbitrary start.
#include "os/clock.h"

#include <time.h>

static double seconds(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

double clock_monotonic_seconds(void) {
    return seconds(CLOCK_MONOTONIC);
}

double clock_cpu_seconds(void) {
    return seconds(CLOCK_THREAD_CPUTIME_ID);
}

static int64_t milliseconds_on(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (int64_t)now.tv_sec * MS_PER_SECOND + now.tv_nsec / NS_PER_MS;
}

int64_t clock_wall_ms(void) {
    return milliseconds_on(CLOCK_REALTIME);
}

int64_t clock_steady_ms(void) {
    return milliseconds_on(CLOCK_MONOTONIC);
}
