// Ends the program with one line that names the cause.
#ifndef OURO_CLI_FAIL_H
#define OURO_CLI_FAIL_H

#include <stddef.h>

enum {
    EXIT_BAD_INPUT = 2
};

// Prints "ouro: " and the message on standard error, and exits with EXIT_BAD_INPUT.
_Noreturn void cli_fail(const char *format, ...) __attribute__((format(printf, 1, 2)));

// calloc(), but it fails rather than return NULL.
void *cli_allocate(size_t count, size_t size) __attribute__((returns_nonnull));

#endif
