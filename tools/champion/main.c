// Fits the champion's networks to its own games. docs/bots/champion.md says how to use it.
#include "cli/verbs.h"
#include "training.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    FIRST_SEED = 1000000,    // well clear of the seeds that the docs measure
    FEWEST_EXAMPLES = 20000, // a network with fewer keeps its weights
    LINE_WIDTH = 100,
};

static const Option OPTIONS[] = {
    {"kind", "NAME", "play: of which games [duel]", GAME_KINDS},
    {"games", "N", "play: how many [1000]", NULL},
    {"positions", "N", "play: how many to visit for a move [1000]", NULL},
    {"seed", "N", "play: the first game's seed [1000000]", NULL},
    {"epochs", "N", "fit: how often to go through the positions [8]", NULL},
    {0},
};

static SelfPlayedGame played;

static int play(const Arguments *arguments) {
    int kind = argument_choice(arguments, "kind", 0);
    int games = argument_int(arguments, "games", 1, INT32_MAX, 1000);
    int positions = argument_int(arguments, "positions", 100, INT32_MAX, 1000);
    uint64_t seed = argument_uint64(arguments, "seed", FIRST_SEED);
    for (int i = 0; i < games; i++) {
        play_against_itself(&played, kind, seed++, (uint32_t)positions);
        size_t size = offsetof(SelfPlayedGame, turns) + played.turn_count * sizeof(PlayedTurn);
        if (fwrite(&played, size, 1, stdout) != 1 || fflush(stdout) != 0) {
            fail_with("cannot write the games");
        }
    }
    return EXIT_SUCCESS;
}

static bool read_game(void) {
    if (fread(&played, offsetof(SelfPlayedGame, turns), 1, stdin) != 1) {
        return false;
    }
    if (played.turn_count < 1 || played.turn_count > MAX_PLAYED_TURNS ||
        fread(played.turns, sizeof(PlayedTurn), played.turn_count, stdin) != played.turn_count) {
        fail_with("a game is cut short, or was not written by `play`");
    }
    return true;
}

static void print_row(const float *weights) {
    int width = printf("    {");
    for (int unit = 0; unit < NETWORK_UNITS; unit++) {
        if (width > LINE_WIDTH - (int)sizeof "-12345},") {
            width = printf("\n     ") - 1;
        }
        width += printf(unit < NETWORK_UNITS - 1 ? "%d," : "%d},\n", (int)weights[unit]);
    }
}

static void print_source(const ValueNetwork *networks) {
    printf("// Written by tools/champion. A row is a feature, in the order of network.h.\n"
           "#include \"pilot/champion/network.h\"\n\n// clang-format off\n"
           "const ValueNetwork ouro_champion_networks[NETWORK_COUNT] = {\n");
    for (int id = 0; id < NETWORK_COUNT; id++) {
        printf("  {.inputs = {\n");
        for (int input = 0; input < NETWORK_INPUTS; input++) {
            print_row(networks[id].inputs[input]);
        }
        printf("  }, .outputs =\n");
        print_row(networks[id].outputs);
        printf("  },\n");
    }
    printf("};\n// clang-format on\n");
}

static int fit(const Arguments *arguments) {
    int epochs = argument_int(arguments, "epochs", 1, 1000, 8);
    FitExamples examples[NETWORK_COUNT] = {0};
    while (read_game()) {
        add_examples(examples, &played);
    }
    static ValueNetwork networks[NETWORK_COUNT];
    bool is_fitted = false;
    for (int id = 0; id < NETWORK_COUNT; id++) {
        networks[id] = ouro_champion_networks[id];
        if (examples[id].count >= FEWEST_EXAMPLES) {
            double loss = train_network(&networks[id], &examples[id], epochs);
            fprintf(stderr, "network %d: %zu examples, loss %.5f\n", id, examples[id].count, loss);
            is_fitted = true;
        }
        free(examples[id].items);
    }
    if (!is_fitted) {
        fail_with("too few games: a network needs %d positions", FEWEST_EXAMPLES);
    }
    print_source(networks);
    return EXIT_SUCCESS;
}

static int run(const Arguments *arguments) {
    static const Verb verbs[] = {
        {"play", "kind games positions seed", play}, {"fit", "epochs", fit}, {0}};
    arguments_expect_operands(arguments, 1, 1, "play or fit");
    return verbs_run(verbs, arguments->operands[0], arguments);
}

static const Command COMMAND = {
    .name = "champion",
    .summary = "Fit the champion's networks",
    .operands = "play|fit",
    .help = "`play` prints games. `fit` reads games, and prints src/pilot/champion/weights.c.\n",
    .options = OPTIONS,
    .run = run,
};

int main(int argc, char **argv) {
    return command_run(&COMMAND, argc, argv);
}
