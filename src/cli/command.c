// Walks a subcommand's options and prints its help.
#include "cli/command.h"

#include <stdio.h>
#include <string.h>

enum {
    HELP_COLUMN = 24
};

const Option *command_option(const Command *command, int index) {
    const Option *lists[] = {command->options,
                             command->shared_options ? command->shared_options() : NULL};
    for (size_t i = 0; i < sizeof lists / sizeof lists[0]; i++) {
        for (const Option *option = lists[i]; option && option->name; option++) {
            if (index-- == 0) {
                return option;
            }
        }
    }
    return NULL;
}

const char *option_short_form(const Option *option) {
    return strcmp(option->name, "output") == 0 ? "-o, " : "";
}

static void print_option(const Option *option) {
    int width = printf("  %s--%s %s", option_short_form(option), option->name,
                       option->value ? option->value : "");
    printf("%*s%s\n", width < HELP_COLUMN ? HELP_COLUMN - width : 1, "", option->help);
    if (option->choices) {
        printf("%*s%s: %s\n", HELP_COLUMN, "", option->value, option->choices);
    }
}

void command_print_help(const Command *command) {
    printf("Usage: ouro %s [OPTION]...", command->name);
    if (command->operands) {
        printf(" %s", command->operands);
    }
    printf("\n%s.\n\nOptions:\n", command->summary);
    for (int i = 0; command_option(command, i); i++) {
        print_option(command_option(command, i));
    }
    print_option(&(Option){.name = "help", .help = "show this help"});
    if (command->help) {
        printf("\n%s", command->help);
    }
}
