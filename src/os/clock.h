// The clocks. Those in seconds count from an arbitrary start.
#ifndef OS_CLOCK_H
#define OS_CLOCK_H

#include <stdint.h>

enum {
    MS_PER_SECOND = 1000,
    NS_PER_MS = 1000 * 1000,
};

// Real time that never jumps when the date is set.
double clock_monotonic_seconds(void);

// The processor time of the calling thread, which a busy machine hardly changes.
double clock_cpu_seconds(void);

// Milliseconds since 1970, for times that are stored.
int64_t clock_wall_ms(void);

// How far the local time is ahead of UTC just now.
int32_t clock_zone_seconds(void);

// Milliseconds that are never set back, for waits and deadlines.
int64_t clock_steady_ms(void);

#endif
