// Ends the program with one line that names the cause.
#ifndef OS_FAIL_H
#define OS_FAIL_H

#include <stddef.h>

enum {
    EXIT_BAD_INPUT = 2
};

// Prints "ouro: " and the message on standard error, and exits with EXIT_BAD_INPUT.
_Noreturn void fail_with(const char *format, ...) __attribute__((format(printf, 1, 2)));

// Takes the result of any function that gives NULL when memory runs out, and fails if it is that.
void *require_memory(void *memory) __attribute__((returns_nonnull));

// calloc(), but it fails rather than return NULL.
void *allocate(size_t count, size_t size) __attribute__((returns_nonnull));

#endif
