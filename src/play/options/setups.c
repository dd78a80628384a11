// From options to the setup of a game, and from a setup to the key of its records.
#include "base/query.h"
#include "play/options/mazes.h"
#include "play/options/options.h"

#include <string.h>

// An option that the others leave unused must not tell two games apart.
static void forget_unused(OuroRules *rules) {
    const OuroModeInfo *mode = ouro_mode_info(rules->mode);
    if (mode->traits & OURO_TRAIT_PACES && rules->pace != OURO_PACE_STEADY) {
        rules->interval_ms = mode->defaults.interval_ms;
    }
    if (rules->ruleset == OURO_RULESET_SOLO) {
        rules->snakes = mode->defaults.snakes;
        rules->respawn = false;
    }
    if (rules->respawn || rules->ruleset == OURO_RULESET_SOLO) {
        rules->rounds = mode->defaults.rounds;
    }
}

// A size that the rules cannot take leaves the mode's own.
static void try_size(OuroRules *rules, int columns, int rows) {
    OuroRules sized = *rules;
    sized.width = (uint8_t)(columns < OURO_MAX_SIDE ? columns : OURO_MAX_SIDE);
    sized.height = (uint8_t)(rows < OURO_MAX_SIDE ? rows : OURO_MAX_SIDE);
    if (ouro_rules_check(&sized) == OURO_OK) {
        *rules = sized;
    }
}

OuroSetup options_setup(const Options *options, int screen_side, uint64_t seed) {
    const OuroModeInfo *mode = ouro_mode_info(options->mode);
    OuroSetup setup = {.rules = options->rules[options->mode],
                       .seed = options->seeded ? options->seed : seed};
    forget_unused(&setup.rules);
    if (options->sized[options->mode] == SIZING_FIT) {
        try_size(&setup.rules, options->fit_columns, options->fit_rows);
    } else if (options_grow_board(options)) {
        int side = ouro_melee_side(setup.rules.snakes);
        while (options->most_side && side > options->most_side && side > mode->defaults.width) {
            side -= 2; // the starting places are fair on an odd side
        }
        try_size(&setup.rules, side, side);
    } else if (mode->fits_screen && options->sized[options->mode] == SIZING_AUTO) {
        try_size(&setup.rules, screen_side, screen_side);
    }

    int maze = mode->traits & OURO_TRAIT_MAZES ? options->maze : OPTIONS_NO_MAZE;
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

        // A maze suggests its own edges, and a screen or a crowd its size, so those are named.
        bool named =
            (option == option_named(span_of("wrap")) && setup->maze.present) ||
            (option == OPTION_SIZE && (mode->fits_screen || mode->traits & OURO_TRAIT_ANY_SEATS));
        if (named || strcmp(value.bytes, usual_value.bytes) != 0) {
            query_add_name(query, option_name(option));
            text_add(query, value.bytes);
        }
    }
}

static void mark_puzzle(const OuroSetup *setup, Text *key) {
    text_add(key, setup->maze.puzzle ? "&puzzle=on" : "");
}

void options_key(const OuroSetup *setup, Text *key) {
    OuroSetup plain = *setup;
    forget_unused(&plain.rules);

    // On the default board, walls and wrap share one best.
    OuroRules walled = plain.rules;
    walled.wrap = false;
    if (!plain.maze.present && ouro_rules_equal(&walled, &ouro_mode_info(walled.mode)->defaults)) {
        plain.rules = walled;
    }
    options_query(&plain, key);
    mark_puzzle(setup, key);
}

void options_level_key(const OuroSetup *setup, const char *id, Text *key) {
    OuroSetup ranked = {.rules = ouro_default_rules(setup->rules.mode)};
    ranked.rules.revision = setup->rules.revision;
    ranked.rules.twists = setup->rules.twists;
    ranked.rules.goal = setup->rules.goal;
    options_query(&ranked, key);
    query_add_name(key, "level");
    text_add(key, id);
    mark_puzzle(setup, key);
}
