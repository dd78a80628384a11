// Setting and reading options by name.
#include "base/query.h"
#include "play/options/mazes.h"
#include "play/options/option_table.h"
#include "replay/bits.h"

#define SWITCH "off on"

const OptionSpec option_specs[OPTION_COUNT] = {
    [OPTION_MODE] = {"mode", "", .error = OURO_BAD_MODE},
    [OPTION_MAZE] = {"maze", "none", OURO_MAZE_UNKNOWN, OURO_ALLOWS_MAZE, .is_rule = true},
    [OPTION_SIZE] = {"size", "10x10 14x14 20x20 26x20 30x30 40x30", OURO_BAD_SIZE, .is_rule = true},
    [OPTION_WRAP] = {"wrap", SWITCH, OURO_BAD_VALUE, OURO_ALLOWS_WRAP, .is_rule = true},
    [OPTION_PACE] = {"pace", "classic sprint steady slow", OURO_BAD_PACE, OURO_ALLOWS_PACE,
                     .is_rule = true},
    [OPTION_INTERVAL] = {"interval", "400 300 200 140 120 100 80 60", OURO_BAD_INTERVAL,
                         OURO_ALLOWS_INTERVAL, .is_number = true, .is_rule = true},
    [OPTION_FOODS] = {"foods", "1 3 5", OURO_BAD_FOODS, OURO_ALLOWS_FOODS, .is_number = true,
                      .is_rule = true},
    [OPTION_MOVE_EVERY] = {"move_every", "", OURO_BAD_MOVE_EVERY, OURO_ALLOWS_MOVE_EVERY,
                           .is_number = true, .is_rule = true},
    [OPTION_ROUNDS] = {"rounds", "1 2 3 5 7", OURO_BAD_ROUNDS, OURO_ALLOWS_ROUNDS,
                       .is_number = true, .is_rule = true},
    [OPTION_GROWING] = {"growing", SWITCH, OURO_BAD_VALUE, OURO_ALLOWS_GROWING, .is_rule = true},
    [OPTION_ERRATIC] = {"erratic", SWITCH, OURO_BAD_VALUE, OURO_ALLOWS_ERRATIC, .is_rule = true},
    [OPTION_SEED] = {"seed", "", OURO_BAD_SEED, .is_number = true},
    [OPTION_OPPONENT] = {"opponent", "human easy medium hard", .error = OURO_BAD_VALUE},
    [OPTION_CONTROLS] = {"controls", "directions turns", .error = OURO_BAD_VALUE},
    [OPTION_COACH] = {"coach", SWITCH, .error = OURO_BAD_VALUE},
    [OPTION_STRATEGY] = {"strategy", "lanes cycle shortcut tail", .error = OURO_BAD_VALUE},
};

const char *option_name(OptionId option) {
    return option_specs[option].name;
}

bool option_is_rule(OptionId option) {
    return option_specs[option].is_rule;
}

OptionId option_named(Span name) {
    OptionId option = 0;
    while (option < OPTION_COUNT && !span_is(name, option_specs[option].name)) {
        option++;
    }
    return option;
}

void options_init(Options *options) {
    *options = (Options){.maze = OPTIONS_NO_MAZE, .opponent = OPTIONS_HUMAN};
    for (OuroModeId mode = 0; mode < OURO_MODE_COUNT; mode++) {
        options->rules[mode] = ouro_default_rules(mode);
    }
}

static OuroError set_mode(Options *options, Span name) {
    name = span_is(name, "duel") ? span_of("blockade") : name;
    for (OuroModeId mode = 0; mode < OURO_MODE_COUNT; mode++) {
        if (span_is(name, ouro_mode_info(mode)->name)) {
            options->mode = mode;
            return OURO_OK;
        }
    }
    return OURO_BAD_MODE;
}

static OuroError set_maze(Options *options, Span name) {
    for (int level = 0; level < maze_count(); level++) {
        if (span_equal(name, maze_name(level))) {
            options->maze = level;
            options->rules[options->mode].wrap = maze_wants_wrap(level);
            return OURO_OK;
        }
    }
    bool own = span_is(name, "own") && options->own_maze.maze.present;
    if (!own && !span_is(name, "none")) {
        return OURO_MAZE_UNKNOWN;
    }
    options->maze = own ? OPTIONS_OWN_MAZE : OPTIONS_NO_MAZE;
    return OURO_OK;
}

static OuroError keep_if_sound(Options *options, const OuroRules *rules) {
    OuroError error = ouro_rules_check(rules);
    if (!error) {
        options->rules[options->mode] = *rules;
    }
    return error;
}

// "20x30", or "20" for a square.
static OuroError set_size(Options *options, Span size) {
    Span rest = size;
    Span first = span_split(&rest, 'x');
    if (first.length == size.length) {
        rest = size;
        first = span_split(&rest, 'X');
    }
    uint64_t width = 0;
    uint64_t height = 0;
    if (!span_number(first, UINT8_MAX, &width) ||
        !span_number(first.length == size.length ? first : rest, UINT8_MAX, &height)) {
        return OURO_BAD_SIZE;
    }
    OuroRules rules = options->rules[options->mode];
    rules.width = (uint8_t)width;
    rules.height = (uint8_t)height;
    OuroError error = keep_if_sound(options, &rules);
    options->sized[options->mode] |= !error;
    return error;
}

// A number as it is, and a word as its place among the option's choices.
static bool read_value(OptionId option, Span value, uint64_t *number) {
    const OptionSpec *spec = &option_specs[option];
    if (spec->is_number) {
        uint64_t most = option == OPTION_INTERVAL ? UINT16_MAX : UINT8_MAX;
        return span_number(value, option == OPTION_SEED ? UINT64_MAX : most, number);
    }
    int index = word_index(spec->choices, value);
    if (index < 0 && word_index(spec->choices, span_of("on")) >= 0) {
        // A switch has other spellings, off and on by turns, and is on when it is merely named.
        index = value.length == 0 ? 1 : word_index("0 1 false true no yes", value) % 2;
    }
    *number = (uint64_t)index;
    return index >= 0;
}

static OuroError set_number(Options *options, OptionId option, uint64_t number) {
    OuroRules rules = options->rules[options->mode];
    switch (option) {
    case OPTION_WRAP:
        rules.wrap = number;
        break;
    case OPTION_PACE:
        rules.pace = (uint8_t)number;
        break;
    case OPTION_INTERVAL:
        rules.interval_ms = (uint16_t)number;
        break;
    case OPTION_FOODS:
        rules.foods = (uint8_t)number;
        break;
    case OPTION_MOVE_EVERY:
        rules.move_every = (uint8_t)number;
        break;
    case OPTION_ROUNDS:
        rules.rounds = (uint8_t)number;
        break;
    case OPTION_GROWING:
        rules.growing = number;
        break;
    case OPTION_ERRATIC:
        rules.erratic = number;
        break;
    case OPTION_SEED:
        options->seeded = true;
        options->seed = number;
        break;
    case OPTION_OPPONENT:
        options->opponent = OPTIONS_HUMAN + (int)number;
        break;
    case OPTION_CONTROLS:
        options->two_buttons = number;
        break;
    case OPTION_COACH:
        options->coach = number;
        break;
    default:
        options->strategy = (OuroStrategy)number;
        break;
    }
    return keep_if_sound(options, &rules);
}

OuroError option_set(Options *options, OptionId option, Span value) {
    if (option_specs[option].needs & ~ouro_mode_info(options->mode)->allows) {
        return OURO_OPTION_NOT_IN_MODE;
    }
    if (option == OPTION_MODE) {
        return set_mode(options, value);
    }
    if (option == OPTION_MAZE) {
        return set_maze(options, value);
    }
    if (option == OPTION_SIZE) {
        return set_size(options, value);
    }
    uint64_t number = 0;
    return read_value(option, value, &number) ? set_number(options, option, number)
                                              : option_specs[option].error;
}

OuroError options_set(Options *options, Span name, Span value) {
    OptionId option = option_named(name);
    return option == OPTION_COUNT ? OURO_UNKNOWN_OPTION : option_set(options, option, value);
}

OuroError options_apply(Options *options, Span query, Span *culprit) {
    for (OptionId option = 0; option < OPTION_COUNT; option++) {
        Span value;
        *culprit = span_of(option_specs[option].name);
        OuroError error = query_find(query, option_specs[option].name, &value)
                              ? option_set(options, option, value)
                              : OURO_OK;
        if (error) {
            return error;
        }
    }
    return OURO_OK;
}

OuroError options_load_maze(Options *options, Span text, OuroPlace *place) {
    OuroSetup setup = {.rules = ouro_default_rules(options->mode)};
    OuroError error = ouro_maze_read(&setup, text.start, text.length, place);
    if (!error) {
        options->own_maze = setup;
        options->maze = OPTIONS_OWN_MAZE;
    }
    return error;
}

static void add_value(Text *value, OptionId option, uint64_t number) {
    if (option_specs[option].is_number) {
        text_add_number(value, number);
    } else {
        text_add_span(value, word_at(option_specs[option].choices, (int)number));
    }
}

// Byte by byte, so that the sum is the same on every machine.
static uint32_t maze_checksum(const OuroSetup *setup) {
    uint8_t bytes[sizeof(OuroMaze)] = {setup->maze.head_x, setup->maze.head_y, setup->maze.heading};
    OuroBitWriter writer = {bytes, 3 * 8};
    for (int y = 0; y < setup->rules.height; y++) {
        ouro_bits_write(&writer, setup->maze.walls[y], setup->rules.width);
    }
    return ouro_crc32(bytes, (writer.position + 7) / 8);
}

static void add_maze_name(Text *value, const OuroSetup *setup) {
    int level = setup->maze.present ? maze_of(setup) : -1;
    if (level >= 0) {
        text_add_span(value, maze_name(level));
    } else if (setup->maze.present) {
        text_add(value, "own-");
        text_add_number(value, maze_checksum(setup));
    } else {
        text_add(value, "none");
    }
}

void option_of_setup(const OuroSetup *setup, OptionId option, Text *value) {
    const OuroRules *rules = &setup->rules;
    const uint16_t numbers[OPTION_COUNT] = {
        [OPTION_WRAP] = rules->wrap,
        [OPTION_PACE] = rules->pace,
        [OPTION_INTERVAL] = rules->interval_ms,
        [OPTION_FOODS] = rules->foods,
        [OPTION_MOVE_EVERY] = rules->move_every,
        [OPTION_ROUNDS] = rules->rounds,
        [OPTION_GROWING] = rules->growing,
        [OPTION_ERRATIC] = rules->erratic,
    };
    if (option == OPTION_MAZE) {
        add_maze_name(value, setup);
    } else if (option == OPTION_SIZE) {
        text_add_number(value, rules->width);
        text_add_char(value, 'x');
        text_add_number(value, rules->height);
    } else {
        add_value(value, option, numbers[option]);
    }
}

void option_get(const Options *options, OptionId option, Text *value) {
    const uint64_t numbers[OPTION_COUNT] = {
        [OPTION_SEED] = options->seed,
        [OPTION_OPPONENT] = (uint64_t)(options->opponent - OPTIONS_HUMAN),
        [OPTION_CONTROLS] = options->two_buttons,
        [OPTION_COACH] = options->coach,
        [OPTION_STRATEGY] = options->strategy,
    };
    if (option == OPTION_MODE) {
        text_add(value, ouro_mode_info(options->mode)->name);
    } else if (option == OPTION_MAZE && options->maze >= 0) {
        text_add_span(value, maze_name(options->maze));
    } else if (option == OPTION_MAZE) {
        text_add(value, options->maze == OPTIONS_OWN_MAZE ? "own" : "none");
    } else if (option_specs[option].is_rule) {
        option_of_setup(&(OuroSetup){.rules = options->rules[options->mode]}, option, value);
    } else if (option != OPTION_SEED || options->seeded) {
        add_value(value, option, numbers[option]);
    }
}

void options_get(const Options *options, const char *name, Text *value) {
    OptionId option = option_named(span_of(name));
    if (option != OPTION_COUNT) {
        option_get(options, option, value);
    }
}
