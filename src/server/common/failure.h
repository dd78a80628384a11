// Why the server or an admin command could not start, in words for whoever ran it.
#ifndef SERVER_COMMON_FAILURE_H
#define SERVER_COMMON_FAILURE_H

#include <stdbool.h>

enum {
    FAILURE_TEXT_SIZE = 1024
};

typedef struct {
    char text[FAILURE_TEXT_SIZE];
} Failure;

// Always false, so that a function can describe its failure and return in one statement.
bool fail_because(Failure *failure, const char *format, ...) __attribute__((format(printf, 2, 3)));

#endif
