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

int64_t clock_wall_ms(void) {
    return (int64_t)(seconds(CLOCK_REALTIME) * MS_PER_SECOND);
}

int32_t clock_zone_seconds(void) {
    time_t now = (time_t)seconds(CLOCK_REALTIME);
    struct tm local;
    return (int32_t)localtime_r(&now, &local)->tm_gmtoff;
}

int64_t clock_steady_ms(void) {
    return (int64_t)(seconds(CLOCK_MONOTONIC) * MS_PER_SECOND);
}
