// A subcommand as a table, from which come its parsing, --help, the man page and the completions.
#ifndef OURO_CLI_COMMAND_H
#define OURO_CLI_COMMAND_H

#include <stddef.h>

#define DEFAULT_COMMAND "play"

// A list of options ends with {0}.
typedef struct {
    const char *name;    // without the dashes: "size"
    const char *value;   // what --help calls its value, such as "WxH"; NULL for a flag
    const char *help;    // a short phrase; give the default in brackets
    const char *choices; // optional: the usual values, with spaces between them
} Option;

typedef struct Arguments Arguments;

typedef struct {
    const char *name;
    const char *summary;   // one line, with no full stop
    const char *operands;  // as in a usage line, such as "[FILE]"; NULL if it takes none
    const char *help;      // paragraphs; lines that start with spaces are examples
    const Option *options; // may be NULL
    const Option *(*shared_options)(
        void); // a second list that several commands have in common, or NULL
    int (*run)(const Arguments *arguments); // returns the exit status
} Command;

// Every `command_<name>` that a file commands/<name>.c defines, in order, and then NULL.
extern const Command *const commands[];

// The command's options and then its shared ones, counted from 0. NULL past the last.
const Option *command_option(const Command *command, int index);

// "-o, " for --output, the one option with a short form; otherwise "".
const char *option_short_form(const Option *option);

void command_print_help(const Command *command);

#endif
