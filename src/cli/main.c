// Chooses the subcommand and runs it.
#include "cli/arguments.h"
#include "ouro/version.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void print_help(void) {
    puts("Usage: ouro [COMMAND] [OPTION]...\n"
         "Snake for the terminal, the browser and bots. With no command it plays.\n\n"
         "Commands:");
    for (const Command *const *command = commands; *command; command++) {
        printf("  %-10s %s\n", (*command)->name, (*command)->summary);
    }
    puts("\n'ouro COMMAND --help' lists a command's options; 'ouro --version' names the release.");
}

static const Command *find_command(const char *name) {
    for (const Command *const *command = commands; *command; command++) {
        if (strcmp((*command)->name, name) == 0) {
            return *command;
        }
    }
    fail_with("unknown command '%s'; try 'ouro --help'", name);
}

static int dispatch(int argc, char **argv) {
    const char *first = argc > 1 ? argv[1] : "-";
    if (strcmp(first, "--help") == 0 || strcmp(first, "-h") == 0 || strcmp(first, "help") == 0) {
        if (argc > 2) {
            command_print_help(find_command(argv[2]));
        } else {
            print_help();
        }
        return EXIT_SUCCESS;
    }
    if (strcmp(first, "--version") == 0) {
        puts("ouro " OURO_VERSION);
        return EXIT_SUCCESS;
    }
    if (first[0] == '-') {
        return command_run(find_command(DEFAULT_COMMAND), argc, argv);
    }
    return command_run(find_command(first), argc - 1, argv + 1);
}

int main(int argc, char **argv) {
    int status = dispatch(argc, argv);
    // Output that a full disk swallowed must not pass for success.
    if (status == EXIT_SUCCESS && (fflush(stdout) != 0 || ferror(stdout))) {
        fail_with("cannot write to standard output");
    }
    return status;
}
