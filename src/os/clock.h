// Clocks, in seconds from an arbitrary start.
#ifndef OS_CLOCK_H
#define OS_CLOCK_H

// Real time that never jumps when the date is set.
double clock_monotonic_seconds(void);

// The processor time of the calling thread, which a busy machine hardly changes.
double clock_cpu_seconds(void);

#endif
