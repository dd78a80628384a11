// The flags that choose a game, for every command that plays one.
#include "cli/game_options.h"

#include "os/files.h"
#include "play/options/mazes.h"
#include "play/options/option_table.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

const Option game_options[] = {
    {"mode", "MODE", "the game to play [classic]", "classic reverse challenge blockade feast"},
    {"size", "WxH", "the board, each side from 4 to 64 [20x20]", NULL},
    {"wrap", NULL, "join opposite edges", NULL},
    {"no-wrap", NULL, "keep the edges solid", NULL},
    {"pace", "PACE", "how Classic speeds up [classic]", "classic sprint steady slow"},
    {"interval", "MS", "the step time of the steady pace and of duels, from 30 to 1000", NULL},
    {"foods", "N", "foods at once in Classic, from 1 to 5 [1]", NULL},
    {"maze", "FILE", "a maze's name, or a text board of your own", NULL},
    {"move-every", "N", "ticks between moves in the Challenge, from 1 to 60 [7]", NULL},
    {"rounds", "N", "the rounds that win a duel, from 1 to 9 [3]", NULL},
    {"growing", NULL, "in Reverse, new snakes are longer as the score rises", NULL},
    {"erratic", NULL, "in Reverse, yellow snakes turn at random moments", NULL},
    {"seed", "N", "the number that decides where food falls", NULL},
    {0},
};

_Noreturn void cli_fail_in_text(const char *name, OuroError error, OuroPlace place) {
    if (place.line > 0) {
        fail_with("%s, line %d, column %d: %s", name, place.line, place.column,
                  ouro_error_text(error));
    }
    fail_with("%s: %s", name, ouro_error_text(error));
}

static void load_maze_file(Options *options, const char *path) {
    if (strcmp(path, "-") != 0 && access(path, F_OK) != 0) {
        char names[OPTION_CHOICES_SIZE];
        Text text = text_in(names, sizeof names);
        for (int level = 0; level < maze_count(); level++) {
            text_add(&text, level > 0 ? ", " : "");
            text_add_span(&text, maze_name(level));
        }
        fail_with("--maze %s: no such file, nor one of the mazes %s", path, names);
    }
    size_t length = 0;
    char *text = file_read(path, OURO_BOARD_MAX_BYTES, &length);
    OuroPlace place;
    OuroError error = options_load_maze(options, (Span){text, length}, &place);
    free(text);
    if (error) {
        cli_fail_in_text(file_name(path), error, place);
    }
}

// The value that the flags give an option, or NULL. Of --wrap and --no-wrap the last counts.
static const char *given_value(const Arguments *arguments, OptionId option, const char **flag) {
    const char *name = option == OPTION_MOVE_EVERY ? "move-every" : option_specs[option].name;
    const char *value = NULL;
    for (int index = 0; index < arguments->given_count; index++) {
        const GivenOption *given = &arguments->given[index];
        bool negated = strncmp(given->option->name, "no-", strlen("no-")) == 0;
        if (strcmp(given->option->name + (negated ? strlen("no-") : 0), name) == 0) {
            *flag = given->option->name;
            value = negated ? "off" : given->value;
        }
    }
    return value;
}

static void apply_flag(Options *options, OptionId option, const char *flag, const char *value) {
    OuroError error = option_set(options, option, span_of(value));
    if (error == OURO_MAZE_UNKNOWN) {
        load_maze_file(options, value);
    } else if (error == OURO_OPTION_NOT_IN_MODE) {
        fail_with("--%s is not an option of the %s mode", flag,
                  ouro_mode_info(options->mode)->name);
    } else if (error == OURO_BAD_MODE || error == OURO_BAD_VALUE) {
        fail_with("--%s %s: it must be one of: %s", flag, value,
                  option == OPTION_MODE ? game_options[0].choices : option_specs[option].choices);
    } else if (error) {
        fail_with("--%s %s: %s", flag, value, ouro_error_text(error));
    }
}

// One flag can imply another option, or rule one out.
static void settle_flags(Options *options, const bool *given) {
    OuroRules *rules = &options->rules[options->mode];
    if (given[OPTION_INTERVAL] && ouro_mode_info(options->mode)->allows & OURO_ALLOWS_PACE) {
        if (given[OPTION_PACE] && rules->pace != OURO_PACE_STEADY) {
            fail_with("--interval goes with --pace steady only");
        }
        rules->pace = OURO_PACE_STEADY;
    }
    if (given[OPTION_SIZE]) {
        if (given[OPTION_MAZE] && options->maze != OPTIONS_NO_MAZE) {
            fail_with("--size does not go with --maze, since a maze has its own size");
        }
        options->maze = OPTIONS_NO_MAZE;
    }
}

// A remembered mode gives way to Classic when a flag needs that, as in a bare `ouro --pace sprint`.
static void choose_starting_point(const Arguments *arguments, Options *options) {
    const char *flag = NULL;
    if (given_value(arguments, OPTION_SEED, &flag)) {
        Options defaults;
        options_init(&defaults);
        memcpy(options->rules, defaults.rules, sizeof defaults.rules);
        options->maze = defaults.maze;
        options->mode = defaults.mode;
    }
    for (OptionId option = 0; option < OPTION_COUNT; option++) {
        if (given_value(arguments, option, &flag) &&
            option_specs[option].needs & ~ouro_mode_info(options->mode)->allows) {
            options->mode = OURO_MODE_CLASSIC;
        }
    }
}

bool game_options_apply(const Arguments *arguments, Options *options) {
    choose_starting_point(arguments, options);
    bool given[OPTION_COUNT];
    bool any = false;
    for (OptionId option = 0; option < OPTION_COUNT; option++) {
        const char *flag = NULL;
        const char *value = given_value(arguments, option, &flag);
        given[option] = value != NULL;
        if (value) {
            apply_flag(options, option, flag, value);
            any = true;
        }
    }
    settle_flags(options, given);
    return any;
}

OuroSetup game_options_setup(const Arguments *arguments, uint64_t seed) {
    Options options;
    options_init(&options);
    game_options_apply(arguments, &options);
    return options_setup(&options, 0, seed);
}
