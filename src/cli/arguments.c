// Parses a subcommand's options with getopt_long, and turns their values into numbers.
#include "cli/arguments.h"

#include "base/text.h"
#include "ouro/rules.h"

#include <getopt.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_OPTIONS = 64,
    FIRST_OPTION_CODE = 256, // past every character, so that no code is a short option
};

static void describe_options(const Command *command, struct option *table) {
    *table++ = (struct option){"help", no_argument, NULL, 'h'};
    for (int i = 0; i < MAX_OPTIONS && command_option(command, i); i++) {
        const Option *option = command_option(command, i);
        int has_value = option->value ? required_argument : no_argument;
        *table++ = (struct option){option->name, has_value, NULL, FIRST_OPTION_CODE + i};
    }
}

// The code of the option that -o stands for, or 0 if the command has none.
static int output_code(const Command *command) {
    for (int i = 0; command_option(command, i); i++) {
        if (*option_short_form(command_option(command, i)) != '\0') {
            return FIRST_OPTION_CODE + i;
        }
    }
    return 0;
}

static _Noreturn void refuse_option(const Command *command, const char *typed) {
    if (optopt == 'o' && output_code(command)) {
        fail_with("-o needs a value");
    }
    if (optopt >= FIRST_OPTION_CODE) {
        const Option *option = command_option(command, optopt - FIRST_OPTION_CODE);
        fail_with("--%s %s", option->name, option->value ? "needs a value" : "takes no value");
    }
    if (optopt == 'h') {
        fail_with("--help takes no value");
    }
    if (optopt != 0) {
        fail_with("unknown option '-%c'; try 'ouro %s --help'", optopt, command->name);
    }
    fail_with("unknown option '%s'; try 'ouro %s --help'", typed, command->name);
}

// Returns false if the user asked for help instead.
static bool parse(Arguments *arguments, const Command *command, int argc, char **argv) {
    struct option table[MAX_OPTIONS + 2] = {0};
    describe_options(command, table);
    arguments->given_count = 0;
    opterr = 0;
    const char *letters = output_code(command) ? "ho:" : "h";
    for (int code; (code = getopt_long(argc, argv, letters, table, NULL)) != -1;) {
        if (code == 'o') {
            code = output_code(command);
        }
        if (code == 'h') {
            return false;
        }
        if (code < FIRST_OPTION_CODE) {
            refuse_option(command, argv[optind - 1]);
        }
        if (arguments->given_count == MAX_GIVEN_OPTIONS) {
            fail_with("more than %d options", MAX_GIVEN_OPTIONS);
        }
        const Option *option = command_option(command, code - FIRST_OPTION_CODE);
        arguments->given[arguments->given_count++] = (GivenOption){option, optarg ? optarg : ""};
    }
    arguments->operands = argv + optind;
    arguments->operand_count = argc - optind;
    if (!command->operands) {
        arguments_expect_operands(arguments, 0, 0, "");
    }
    return true;
}

int command_run(const Command *command, int argc, char **argv) {
    Arguments arguments;
    if (!parse(&arguments, command, argc, argv)) {
        command_print_help(command);
        return EXIT_SUCCESS;
    }
    return command->run(&arguments);
}

void arguments_expect_operands(const Arguments *arguments, int min, int max, const char *what) {
    if (arguments->operand_count < min) {
        fail_with("missing %s", what);
    }
    if (arguments->operand_count > max) {
        fail_with("unexpected argument '%s'", arguments->operands[max]);
    }
}

static const GivenOption *find(const Arguments *arguments, const char *name) {
    for (int i = arguments->given_count - 1; i >= 0; i--) {
        if (strcmp(arguments->given[i].option->name, name) == 0) {
            return &arguments->given[i];
        }
    }
    return NULL;
}

bool argument_given(const Arguments *arguments, const char *name) {
    return find(arguments, name) != NULL;
}

const char *argument_text(const Arguments *arguments, const char *name, const char *fallback) {
    const GivenOption *given = find(arguments, name);
    return given ? given->value : fallback;
}

static uint64_t bounded_number(const GivenOption *given, uint64_t min, uint64_t max) {
    uint64_t number = 0;
    if (!span_number(span_of(given->value), max, &number) || number < min) {
        fail_with("--%s must be a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'",
                  given->option->name, min, max, given->value);
    }
    return number;
}

int argument_int(const Arguments *arguments, const char *name, int min, int max, int fallback) {
    const GivenOption *given = find(arguments, name);
    return given ? (int)bounded_number(given, (uint64_t)min, (uint64_t)max) : fallback;
}

uint64_t argument_uint64(const Arguments *arguments, const char *name, uint64_t fallback) {
    const GivenOption *given = find(arguments, name);
    return given ? bounded_number(given, 0, UINT64_MAX) : fallback;
}

int argument_choice(const Arguments *arguments, const char *name, int fallback) {
    const GivenOption *given = find(arguments, name);
    if (!given) {
        return fallback;
    }
    const char *choices = given->option->choices;
    int index = word_index(choices, span_of(given->value));
    if (index < 0) {
        fail_with("unknown --%s '%s'; choose from: %s", name, given->value, choices);
    }
    return index;
}

void argument_size(const Arguments *arguments, const char *name, uint8_t *width, uint8_t *height) {
    const GivenOption *given = find(arguments, name);
    if (!given) {
        return;
    }
    uint64_t columns = 0;
    uint64_t rows = 0;
    Span rest = span_of(given->value);
    Span first = span_split(&rest, strchr(given->value, 'X') ? 'X' : 'x');
    if (!span_number(first, OURO_MAX_SIDE, &columns) || columns < OURO_MIN_SIDE ||
        !span_number(rest, OURO_MAX_SIDE, &rows) || rows < OURO_MIN_SIDE) {
        fail_with("--%s must be WxH with sides from %d to %d, such as 20x20, not '%s'", name,
                  OURO_MIN_SIDE, OURO_MAX_SIDE, given->value);
    }
    *width = (uint8_t)columns;
    *height = (uint8_t)rows;
}
