// What the user typed after a subcommand. A bad option or value ends the program: see fail_with().
#ifndef OURO_CLI_ARGUMENTS_H
#define OURO_CLI_ARGUMENTS_H

#include "cli/command.h"
#include "os/fail.h"

#include <stdbool.h>
#include <stdint.h>

enum {
    MAX_GIVEN_OPTIONS = 128
};

typedef struct {
    const Option *option;
    const char *value; // "" for a flag
} GivenOption;

struct Arguments {
    GivenOption given[MAX_GIVEN_OPTIONS]; // in the order typed, repeats included
    int given_count;
    char **operands;
    int operand_count;
};

// Reads the words after argv[0], and runs the command or prints its help. Returns the exit status.
int command_run(const Command *command, int argc, char **argv);

// Each of these takes an option's name without the dashes, and gives `fallback` if it is absent.
// Of a repeated option the last counts.
bool argument_given(const Arguments *arguments, const char *name);
const char *argument_text(const Arguments *arguments, const char *name, const char *fallback);
int argument_int(const Arguments *arguments, const char *name, int min, int max, int fallback);
uint64_t argument_uint64(const Arguments *arguments, const char *name, uint64_t fallback);

// The value's place among the option's `choices`, from 0, in any letter case.
int argument_choice(const Arguments *arguments, const char *name, int fallback);

// A board's size as WxH, within the engine's limits. Changes nothing if the option is absent.
void argument_size(const Arguments *arguments, const char *name, uint8_t *width, uint8_t *height);

// Fails unless there are from `min` to `max` operands. `what` names the first that may be missing.
void arguments_expect_operands(const Arguments *arguments, int min, int max, const char *what);

#endif
