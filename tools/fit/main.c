// Fits the autopilot's weights to its own games, and prints them as src/pilot/weights.c.
#include "arena/statistics.h"
#include "cli/arguments.h"
#include "regression.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    KEPT_ROUNDS = 5,      // older games were played too differently to learn from
    FIRST_SEED = 1000000, // well clear of the seeds that the docs measure
};

typedef int16_t Table[OURO_PHASES][OURO_FEATURES];

static const Option OPTIONS[] = {
    {"wrap", NULL, "fit the weights for boards that wrap", NULL},
    {"afresh", NULL, "start from a rough guess, not from the present weights", NULL},
    {"rounds", "N", "how often to play and fit [8]", NULL},
    {"games", "N", "games a round [100]", NULL},
    {"effort", "N", "the search's effort in those games [5]", NULL},
    {"seed", "N", "the first game's seed [1000000]", NULL},
    {0},
};

static Weights read_table(Table table) {
    Weights weights;
    for (int phase = 0; phase < OURO_PHASES; phase++) {
        for (int i = 0; i < OURO_FEATURES; i++) {
            weights.of[phase][i] = (double)table[phase][i] / OURO_WEIGHT_UNIT;
        }
    }
    return weights;
}

static void write_table(Table table, const Weights *weights) {
    for (int phase = 0; phase < OURO_PHASES; phase++) {
        for (int i = 0; i < OURO_FEATURES; i++) {
            table[phase][i] = (int16_t)lround(weights->of[phase][i] * OURO_WEIGHT_UNIT);
        }
    }
}

static void print_table(const char *name, Table table) {
    enum {
        HALF_OUTLINE = OURO_FIRST_OUTLINE + 4 * OURO_OUTLINE_KINDS
    };
    printf("    .%s = {\n", name);
    for (int phase = 0; phase < OURO_PHASES; phase++) {
        printf("        {");
        for (int i = 0; i < OURO_FEATURES - 1; i++) {
            bool ends_line =
                i + 1 == OURO_FIRST_SPREAD || i + 1 == OURO_FIRST_OUTLINE || i + 1 == HALF_OUTLINE;
            printf("%3d,%s", table[phase][i], ends_line ? "\n         " : "");
        }
        printf("%3d},\n", table[phase][OURO_FEATURES - 1]);
    }
    printf("    },\n");
}

static void print_source(OuroWeights *all) {
    printf("// Written by tools/fit: see docs/bots/autopilot.md. A row is a phase, in the order of "
           "features.h.\n#include \"pilot/features.h\"\n\n// clang-format off\n"
           "const OuroWeights ouro_fitted_weights = {\n");
    print_table("walled", all->walled);
    print_table("wrapped", all->wrapped);
    printf("};\n// clang-format on\n");
}

static void report(int round, const SampledGame *games, int count) {
    Samples samples = {0};
    for (int game = 0; game < count; game++) {
        double steps = 0;
        for (int food = 0; food < FIT_FOODS; food++) {
            steps += games[game].foods[food].steps;
        }
        samples_add(&samples, steps);
    }
    double mean = estimate_mean(&samples).value;
    double error = sqrt(samples_variance(&samples) / count);
    fprintf(stderr, "round %d: %.0f steps, standard error %.0f\n", round + 1, mean, error);
}

static int run(const Arguments *arguments) {
    bool wrap = argument_given(arguments, "wrap");
    int rounds = argument_int(arguments, "rounds", 0, 1000, 8);
    int count = argument_int(arguments, "games", 2, 2000, 100);
    int effort = argument_int(arguments, "effort", 1, 1000, 5);
    uint64_t seed = argument_uint64(arguments, "seed", FIRST_SEED);

    OuroWeights all = ouro_fitted_weights;
    Table *table = wrap ? &all.wrapped : &all.walled;
    Weights weights = argument_given(arguments, "afresh") ? guessed_weights() : read_table(*table);
    SampledGame *kept = allocate((size_t)KEPT_ROUNDS * (size_t)count, sizeof *kept);
    write_table(*table, &weights);
    for (int round = 0; round < rounds; round++) {
        SampledGame *games = &kept[(size_t)(round % KEPT_ROUNDS) * (size_t)count];
        for (int game = 0; game < count; game++) {
            sample_game(&games[game], &all, effort, wrap, seed++);
        }
        report(round, games, count);
        refit(&weights, kept, (round < KEPT_ROUNDS ? round + 1 : KEPT_ROUNDS) * count);
        write_table(*table, &weights);
    }
    free(kept);
    print_source(&all);
    return 0;
}

static const Command COMMAND = {
    .name = "fit",
    .summary = "Fit the autopilot's weights",
    .help = "Prints a new src/pilot/weights.c, and each round's result on standard error.\n",
    .options = OPTIONS,
    .run = run,
};

int main(int argc, char **argv) {
    return command_run(&COMMAND, argc, argv);
}
