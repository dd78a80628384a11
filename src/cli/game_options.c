// The flags that choose a game, for every command that plays one.
#include "cli/game_options.h"

#include "base/values.h"
#include "cli/user_files.h"
#include "play/options/mazes.h"

#include <assert.h>
#include <ctype.h>
#include <string.h>
#include <unistd.h>

enum {
    NAME_SIZE = 32,
    HELP_SIZE = 128,
};

// The texts that an option's flags point at.
typedef struct {
    char negated[NAME_SIZE]; // "no-wrap", whose end is the flag itself
    char value[NAME_SIZE];
    char help[HELP_SIZE];
    char choices[OPTION_CHOICES_SIZE];
} FlagHelp;

static const char *flag_name(const FlagHelp *wording) {
    return wording->negated + strlen("no-");
}

// What the help calls an option's value.
static void add_value_name(Text *text, OptionId option) {
    if (option == OPTION_SIZE || option == OPTION_MAZE) {
        text_add(text, option == OPTION_SIZE ? "WxH" : "FILE");
    } else if (option_row(option)->kind == OURO_OPTION_NUMBER) {
        text_add(text, "N");
    } else {
        for (const char *letter = option_name(option); *letter; letter++) {
            text_add_char(text, (char)toupper(*letter));
        }
    }
}

// Its range, and its default in the first mode that has it.
static void add_help(Text *help, OptionId option) {
    const OuroOption *row = option_row(option);
    text_add(help, row->help);
    if (row->kind == OURO_OPTION_NUMBER && row->most > 0) {
        text_add(help, ", from ");
        value_add(help, row, row->least);
        text_add(help, " to ");
        value_add(help, row, row->most);
    }
    Options options;
    options_init(&options);
    while (!option_applies(option, options.mode)) {
        options.mode++;
    }
    if (row->kind != OURO_OPTION_SWITCH && option != OPTION_SEED) {
        text_add(help, " [");
        option_get(&options, option, help);
        text_add(help, "]");
    }
}

static const FlagHelp *wording_of(OptionId option) {
    static FlagHelp wordings[OPTION_COUNT];
    FlagHelp *wording = &wordings[option];
    Text name = text_in(wording->negated, NAME_SIZE);
    Text value = text_in(wording->value, NAME_SIZE);
    Text help = text_in(wording->help, HELP_SIZE);
    Text choices = text_in(wording->choices, OPTION_CHOICES_SIZE);
    text_add(&name, "no-");
    for (const char *letter = option_name(option); *letter; letter++) {
        text_add_char(&name, (char)(*letter == '_' ? '-' : *letter));
    }
    add_value_name(&value, option);
    add_help(&help, option);
    option_choices(option, &choices);
    assert(!name.overflowed && !help.overflowed && !choices.overflowed);
    return wording;
}

typedef Option Flags[2 * OPTION_COUNT + 1];

// The flags of the options from `first` up to `end` that a mode has, or for OURO_MODE_COUNT any.
static const Option *list_flags(Flags flags, OptionId first, OptionId end, OuroModeId mode) {
    if (flags->name) {
        return flags; // made before
    }
    Option *flag = flags;
    for (OptionId option = first; option < end; option++) {
        if (mode < OURO_MODE_COUNT && !option_applies(option, mode)) {
            continue;
        }
        const FlagHelp *wording = wording_of(option);
        OuroOptionKind kind = option_row(option)->kind;
        bool listed =
            kind == OURO_OPTION_SET || (kind == OURO_OPTION_CHOICE && option != OPTION_MAZE);
        *flag++ = (Option){flag_name(wording), kind == OURO_OPTION_SWITCH ? NULL : wording->value,
                           wording->help, listed ? wording->choices : NULL};
        if (kind == OURO_OPTION_SWITCH) {
            *flag++ = (Option){wording->negated, NULL, "the opposite", NULL};
        }
    }
    return flags;
}

const Option *game_flags(void) {
    static Flags flags;
    return list_flags(flags, OPTION_MODE, OPTION_OPPONENT, OURO_MODE_COUNT);
}

const Option *game_and_player_flags(void) {
    static Flags flags;
    return list_flags(flags, OPTION_MODE, OPTION_COUNT, OURO_MODE_COUNT);
}

const Option *classic_flags(void) {
    static Flags flags;
    return list_flags(flags, OPTION_REVISION, OPTION_OPPONENT, OURO_MODE_CLASSIC);
}

const Option *rule_flags(void) {
    static Flags flags;
    return list_flags(flags, OPTION_FIRST_RULE, OPTION_OPPONENT, OURO_MODE_COUNT);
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
    BoardFile file = board_file_open(path);
    board_file_close(&file, options_load_maze(options, file.text, &file.place));
}

// The value that the flags give an option, or NULL. Of --wrap and --no-wrap the last counts.
static const char *given_value(const Arguments *arguments, OptionId option, const char **flag) {
    const char *name = flag_name(wording_of(option));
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
    } else if (error == OURO_BAD_VALUE && option_row(option)->kind == OURO_OPTION_NUMBER) {
        fail_with("--%s %s: it must be a whole number from %d to %d", flag, value,
                  option_row(option)->least, option_row(option)->most);
    } else if (error == OURO_BAD_MODE || error == OURO_BAD_VALUE) {
        fail_with("--%s %s: it must be one of: %s", flag, value, wording_of(option)->choices);
    } else if (error) {
        fail_with("--%s %s: %s", flag, value, ouro_error_text(error));
    }
}

// One flag can imply another option, or rule one out.
static void settle_flags(Options *options, const bool *given) {
    OuroRules *rules = &options->rules[options->mode];
    if (given[option_named(span_of("interval"))] &&
        ouro_mode_info(options->mode)->traits & OURO_TRAIT_PACES) {
        if (given[option_named(span_of("pace"))] && rules->pace != OURO_PACE_STEADY) {
            fail_with("--interval goes with --pace steady only");
        }
        rules->pace = OURO_PACE_STEADY;
    }
    static const char *const NOT_SOLO[] = {"snakes", "rounds", "respawn"};
    for (size_t i = 0; i < sizeof NOT_SOLO / sizeof *NOT_SOLO; i++) {
        if (rules->ruleset == OURO_RULESET_SOLO && given[option_named(span_of(NOT_SOLO[i]))]) {
            fail_with("--%s: %s", NOT_SOLO[i], ouro_error_text(OURO_BAD_SOLO));
        }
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
        options_init_pinned(&defaults);
        memcpy(options->rules, defaults.rules, sizeof defaults.rules);
        options->maze = defaults.maze;
        options->mode = defaults.mode;
    }
    for (OptionId option = 0; option < OPTION_COUNT; option++) {
        if (given_value(arguments, option, &flag) && !option_applies(option, options->mode)) {
            options->mode = OURO_MODE_CLASSIC;
        }
    }
    if (argument_given(arguments, "ruleset") || argument_given(arguments, "map")) {
        options->mode = OURO_MODE_MELEE;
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

static void load_map_file(const Arguments *arguments, OuroSetup *setup) {
    if (!ouro_rules_have(&setup->rules, OURO_TRAIT_HEALTH)) {
        fail_with("--map is not an option of the %s mode", ouro_mode_info(setup->rules.mode)->name);
    }
    if (argument_given(arguments, "size")) {
        fail_with("--size does not go with --map, since a map has its own size");
    }
    BoardFile file = board_file_open(argument_text(arguments, "map", ""));
    board_file_close(&file,
                     ouro_hazard_map_read(setup, file.text.start, file.text.length, &file.place));
}

void game_options_check_map(const OuroSetup *setup) {
    OuroGame game;
    OuroError error = ouro_game_start(&game, setup);
    if (error) {
        fail_with("%s", ouro_error_text(error));
    }
}

OuroSetup game_options_setup(const Arguments *arguments, uint64_t seed) {
    Options options;
    options_init(&options);
    game_options_apply(arguments, &options);
    OuroSetup setup = options_setup(&options, 0, seed);
    if (argument_given(arguments, "map")) {
        load_map_file(arguments, &setup);
    }
    return setup;
}
