// For a command whose first operand says what to do, as in `ouro replay verify`.
#ifndef CLI_VERBS_H
#define CLI_VERBS_H

#include "cli/arguments.h"

// A list of verbs ends with {0}.
typedef struct {
    const char *name;
    const char *flags; // those of the command's options that it takes, with spaces between them
    int (*run)(const Arguments *arguments);
} Verb;

// Runs the verb that `name` names. An unknown one, or a flag that is not for it, ends the program.
int verbs_run(const Verb *verbs, const char *name, const Arguments *arguments);

#endif
