// Clocks, in seconds from an arbitrary start.
#ifndef OURO_CLI_CLOCK_H
#define OURO_CLI_CLOCK_H

// Real time that never jumps when the date is set.
double clock_monotonic_seconds(void);

// The processor time of the calling thread, which a busy machine hardly changes.
double clock_cpu_seconds(void);

#endif
