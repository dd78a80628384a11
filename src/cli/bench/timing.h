// Times a workload on random moves that were drawn beforehand.
#ifndef OURO_CLI_BENCH_TIMING_H
#define OURO_CLI_BENCH_TIMING_H

#include "cli/bench/workload.h"

// Steps a second of processor time, as the median of a few runs that take `seconds` together.
// Frees the workload.
double steps_per_cpu_second(Workload workload, BenchTask task, double seconds);

// The same in real time, with the games shared among up to BENCH_MAX_THREADS threads.
double steps_per_real_second(Workload workload, BenchTask task, double seconds, int threads);

#endif
