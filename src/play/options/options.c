// Sets and reads options by name. Most are rows of a table (table.c) and need no code of their own.
// Only the mode, the maze and the size have their own spellings and effects.
#include "play/options/options.h"
#include "base/query.h"
#include "base/values.h"
#include "play/options/mazes.h"
#include "replay/bits.h"

enum {
    USUAL_SNAKES = 4
};

void options_init(Options *options) {
    *options = (Options){.maze = OPTIONS_NO_MAZE, .opponent = OPTIONS_HUMAN, .people = 1};
    for (OuroModeId mode = 0; mode < OURO_MODE_COUNT; mode++) {
        options->rules[mode] = ouro_default_rules(mode);
    }
}

void options_init_pinned(Options *options) {
    options_init(options);
    for (OuroModeId mode = 0; mode < OURO_MODE_COUNT; mode++) {
        options->rules[mode].revision = 1;
    }
}

void options_init_for_people(Options *options) {
    options_init(options);
    options->for_people = true;
    options->rules[OURO_MODE_MELEE].snakes = USUAL_SNAKES;
}

static OuroError set_mode(Options *options, Span name) {
    if (span_is(name, "duel")) {
        name = span_of("blockade");
    }
    for (OuroModeId mode = 0; mode < OURO_MODE_COUNT; mode++) {
        if (span_is(name, ouro_mode_info(mode)->name)) {
            options->mode = mode;
            return OURO_OK;
        }
    }
    return OURO_BAD_MODE;
}

static OuroError set_maze(Options *options, Span name) {
    for (int maze = 0; maze < maze_count(); maze++) {
        if (span_equal(name, maze_name(maze))) {
            options->maze = maze;
            options->rules[options->mode].wrap = maze_wants_wrap(maze);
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

// "20x30", "20" for a square, "fit" or "auto".
static OuroError set_size(Options *options, Span size) {
    OuroRules rules = options->rules[options->mode];
    if (span_is(size, "fit") || span_is(size, "auto")) {
        rules.width = ouro_mode_info(options->mode)->defaults.width;
        rules.height = ouro_mode_info(options->mode)->defaults.height;
        options->sized[options->mode] = span_is(size, "fit") ? SIZING_FIT : SIZING_AUTO;
        return keep_if_sound(options, &rules);
    }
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
    rules.width = (uint8_t)width;
    rules.height = (uint8_t)height;
    OuroError error = keep_if_sound(options, &rules);
    if (!error) {
        options->sized[options->mode] = SIZING_ASKED;
    }
    return error;
}

// The number of a player's option's first word.
static int first_value(OptionId option) {
    return option == OPTION_OPPONENT ? OPTIONS_HUMAN : option == OPTION_PEOPLE;
}

static OuroError set_number(Options *options, OptionId option, uint64_t number) {
    OuroRules rules = options->rules[options->mode];
    if (option == OPTION_REVISION) {
        rules.revision = (uint8_t)(number < UINT8_MAX ? number : 0);
        return keep_if_sound(options, &rules);
    }
    if (option_is_rule(option)) {
        return ouro_option_set(option_row(option), &options->rules[options->mode], (int64_t)number);
    }
    if (option == OPTION_SEED) {
        options->seeded = true;
        options->seed = number;
    } else {
        *(int *)((char *)options + option_row(option)->offset) = first_value(option) + (int)number;
    }
    return OURO_OK;
}

OuroError option_set(Options *options, OptionId option, Span value) {
    if (!option_applies(option, options->mode)) {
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
    return value_read(option_row(option), value, &number) ? set_number(options, option, number)
                                                          : option_row(option)->error;
}

OuroError options_set(Options *options, Span name, Span value) {
    OptionId option = option_named(name);
    return option == OPTION_COUNT ? OURO_UNKNOWN_OPTION : option_set(options, option, value);
}

OuroError options_apply(Options *options, Span query, Span *bad_name) {
    for (OptionId option = 0; option < OPTION_COUNT; option++) {
        Span value;
        *bad_name = span_of(option_name(option));
        OuroError error = query_find(query, option_name(option), &value)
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

// Byte by byte, so that the sum is the same on every machine.
static uint32_t maze_checksum(const OuroSetup *setup) {
    uint8_t bytes[sizeof(OuroMaze)] = {setup->maze.head_x, setup->maze.head_y, setup->maze.heading};
    OuroBitWriter writer = {bytes, 3 * 8};
    for (int y = 0; y < setup->rules.height; y++) {
        ouro_bits_write(&writer, setup->maze.walls[y], setup->rules.width);
    }
    for (int index = 0; index < setup->maze.piece_count; index++) {
        const OuroPlacement *piece = &setup->maze.pieces[index];
        ouro_bits_write(&writer, piece->x | piece->y << 8 | piece->tile << 16, 24);
        ouro_bits_write(&writer, piece->group, 8);
    }
    return ouro_crc32(bytes, (writer.position + 7) / 8);
}

static void add_maze_name(Text *value, const OuroSetup *setup) {
    int maze = setup->maze.present ? maze_of(setup) : -1;
    if (maze >= 0) {
        text_add_span(value, maze_name(maze));
    } else if (setup->maze.present) {
        text_add(value, "own-");
        text_add_number(value, maze_checksum(setup));
    } else {
        text_add(value, "none");
    }
}

void option_of_setup(const OuroSetup *setup, OptionId option, Text *value) {
    const OuroRules *rules = &setup->rules;
    if (option == OPTION_MAZE) {
        add_maze_name(value, setup);
    } else if (option == OPTION_SIZE) {
        text_add_number(value, rules->width);
        text_add_char(value, 'x');
        text_add_number(value, rules->height);
    } else if (option == OPTION_REVISION) {
        text_add_number(value, rules->revision);
    } else {
        value_add(value, option_row(option), ouro_option_get(option_row(option), rules));
    }
}

void option_get(const Options *options, OptionId option, Text *value) {
    if (option == OPTION_MODE) {
        text_add(value, ouro_mode_info(options->mode)->name);
    } else if (option == OPTION_MAZE && options->maze >= 0) {
        text_add_span(value, maze_name(options->maze));
    } else if (option == OPTION_MAZE) {
        text_add(value, options->maze == OPTIONS_OWN_MAZE ? "own" : "none");
    } else if (option == OPTION_SIZE && options->sized[options->mode] == SIZING_FIT) {
        text_add(value, "fit");
    } else if (option == OPTION_SIZE && options_grow_board(options)) {
        text_add(value, "auto");
    } else if (option_is_rule(option)) {
        option_of_setup(&(OuroSetup){.rules = options->rules[options->mode]}, option, value);
    } else if (option != OPTION_SEED) {
        const int *number = (const int *)((const char *)options + option_row(option)->offset);
        value_add(value, option_row(option), *number - first_value(option));
    } else if (options->seeded) {
        text_add_number(value, options->seed);
    }
}
