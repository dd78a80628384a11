// ouro bench: how fast the library steps games.
#include "cli/arguments.h"
#include "cli/bench/workload.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    DEFAULT_MS = 400,
    MAX_MS = 60000,
    LONG_SNAKE = 397,
};

typedef struct {
    const char *key; // in the JSON
    const char *label;
    double rate;
} Measurement;

static const Option OPTIONS[] = {
    {"json", NULL, "print one JSON object", NULL},
    {"ms", "N", "milliseconds to spend on each figure [400]", NULL},
    {0},
};

// Prints a figure beside the one that it is compared with.
static void report(bool json, Measurement figure, Measurement reference) {
    if (json) {
        printf(",\"%s\":%.0f,\"%s\":%.0f", figure.key, figure.rate, reference.key, reference.rate);
    } else {
        printf("%-18s %7.2f    %-14s %7.2f  %7.2fx\n", figure.label, figure.rate / 1e6,
               reference.label, reference.rate / 1e6, figure.rate / reference.rate);
    }
    fflush(stdout);
}

static void compare_with_baseline(bool json, double seconds) {
    static const struct {
        const char *key;
        const char *baseline_key;
        const char *label;
    } names[TASK_COUNT] = {
        [TASK_STEP] = {"steps_per_s", "baseline_steps_per_s", "no observation"},
        [TASK_WINDOW] = {"window_steps_per_s", "baseline_window_steps_per_s", "11x11 window"},
        [TASK_BOARD] = {"board_steps_per_s", "baseline_board_steps_per_s", "whole board"},
        [TASK_COPY] = {"copy_steps_per_s", "baseline_copy_steps_per_s", "copy, then step"},
    };
    for (BenchTask task = 0; task < TASK_COUNT; task++) {
        double rate = steps_per_cpu_second(library_workload(BENCH_SIDE), task, seconds);
        double baseline = steps_per_cpu_second(plain_workload(), task, seconds);
        report(json, (Measurement){names[task].key, names[task].label, rate},
               (Measurement){names[task].baseline_key, "plain baseline", baseline});
    }
}

static void show_scaling(bool json, double seconds) {
    double longest = steps_per_cpu_second(circling_workload(LONG_SNAKE), TASK_STEP, seconds);
    double first = steps_per_cpu_second(circling_workload(OURO_START_LENGTH), TASK_STEP, seconds);
    report(json, (Measurement){"length_397_steps_per_s", "length 397", longest},
           (Measurement){"length_3_steps_per_s", "length 3", first});

    double large = steps_per_cpu_second(library_workload(OURO_MAX_SIDE), TASK_STEP, seconds);
    double usual = steps_per_cpu_second(library_workload(BENCH_SIDE), TASK_STEP, seconds);
    report(json, (Measurement){"size_64_steps_per_s", "64x64", large},
           (Measurement){"size_20_steps_per_s", "20x20", usual});

    double two = steps_per_real_second(library_workload(BENCH_SIDE), TASK_STEP, seconds, 2);
    double one = steps_per_real_second(library_workload(BENCH_SIDE), TASK_STEP, seconds, 1);
    report(json, (Measurement){"two_thread_steps_per_s", "two threads", two},
           (Measurement){"one_thread_steps_per_s", "one thread", one});
}

static int run(const Arguments *arguments) {
    bool json = argument_given(arguments, "json");
    double seconds = argument_int(arguments, "ms", 1, MAX_MS, DEFAULT_MS) / 1e3;
    if (json) {
        printf("{\"games\":%d,\"width\":%d,\"height\":%d", BENCH_GAMES, BENCH_SIDE, BENCH_SIDE);
    } else {
        printf("Millions of steps a second, in %d classic games of %dx%d\n\n", BENCH_GAMES,
               BENCH_SIDE, BENCH_SIDE);
    }
    compare_with_baseline(json, seconds);
    show_scaling(json, seconds);
    if (json) {
        puts("}");
    }
    return EXIT_SUCCESS;
}

const Command command_bench = {
    .name = "bench",
    .summary = "Measure how fast the library steps games",
    .help = "Steps 1,024 classic 20x20 games with random moves that were drawn beforehand, and\n"
            "then a plain implementation: a body in an array that shifts, a linear search of\n"
            "it, and observations made cell by cell. The last three lines show how the rate\n"
            "changes with the snake's length, the board's size and the number of threads.\n"
            "\n"
            "Rates are per second of one core's processor time; those for threads, per second\n"
            "of real time. Starting a game again is timed, but does not count as a step.\n",
    .options = OPTIONS,
    .run = run,
};
