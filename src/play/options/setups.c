// From options to the setup of a game, and from a setup to the key of its records.
#include "base/query.h"
#include "play/options/mazes.h"
#include "play/options/options.h"

#include <string.h>

// An interval that the pace does not use must not tell two games apart.
static void forget_unused_interval(OuroRules *rules) {
    const OuroModeInfo *mode = ouro_mode_info(rules->mode);
    if (mode->allows & OURO_ALLOWS_PACE && rules->pace != OURO_PACE_STEADY) {
        rules->interval_ms = mode->defaults.interval_ms;
    }
}

OuroSetup options_setup(const Options *options, int screen_side, uint64_t seed) {
    const OuroModeInfo *mode = ouro_mode_info(options->mode);
    OuroSetup setup = {.rules = options->rules[options->mode],
                       .seed = options->seeded ? options->seed : seed};
    forget_unused_interval(&setup.rules);
    if (mode->fits_screen && !options->sized[options->mode] && screen_side >= OURO_MIN_SIDE &&
        screen_side <= OURO_MAX_SIDE) {
        setup.rules.width = setup.rules.height = (uint8_t)screen_side;
    }

    int maze = mode->allows & OURO_ALLOWS_MAZE ? options->maze : OPTIONS_NO_MAZE;
    if (maze == OPTIONS_OWN_MAZE) {
        setup.maze = options->own_maze.maze;
        setup.rules.width = options->own_maze.rules.width;
        setup.rules.height = options->own_maze.rules.height;
    } else if (maze != OPTIONS_NO_MAZE) {
        maze_apply(maze, &setup);
    }
    return setup;
}

void options_query(const OuroSetup *setup, Text *query) {
    const OuroModeInfo *mode = ouro_mode_info(setup->rules.mode);
    OuroSetup usual = {.rules = mode->defaults};
    usual.rules.revision = 1; // a query that names none means the first, for ever
    query_add_name(query, "mode");
    text_add(query, mode->name);
    for (OptionId option = 0; option < OPTION_COUNT; option++) {
        if (!option_is_rule(option)) {
            continue;
        }
        char values[2][OPTION_VALUE_SIZE];
        Text value = text_in(values[0], OPTION_VALUE_SIZE);
        Text usual_value = text_in(values[1], OPTION_VALUE_SIZE);
        option_of_setup(setup, option, &value);
        option_of_setup(&usual, option, &usual_value);

        // A maze suggests its own edges, and the screen its own size, so those are always named.
        bool named = (option == option_named(span_of("wrap")) && setup->maze.present) ||
                     (option == OPTION_SIZE && mode->fits_screen);
        if (named || strcmp(value.bytes, usual_value.bytes) != 0) {
            query_add_name(query, option_name(option));
            text_add(query, value.bytes);
        }
    }
}

void options_key(const OuroSetup *setup, Text *key) {
    OuroSetup plain = *setup;
    forget_unused_interval(&plain.rules);

    // On the default board, walls and wrap share one best.
    OuroRules walled = plain.rules;
    walled.wrap = false;
    if (!plain.maze.present && ouro_rules_equal(&walled, &ouro_mode_info(walled.mode)->defaults)) {
        plain.rules = walled;
    }
    options_query(&plain, key);
}
