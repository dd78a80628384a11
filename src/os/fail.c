// Ends the program with one line that names the cause.
#include "os/fail.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    MESSAGE_SIZE = 1024,
    DELETE = 0x7f,
};

void fail_with(const char *format, ...) {
    char message[MESSAGE_SIZE];
    va_list values;
    va_start(values, format);
    vsnprintf(message, sizeof message, format, values);
    va_end(values);

    // The message quotes what the user gave, which must not break the line or steer the terminal.
    for (char *c = message; *c != '\0'; c++) {
        if ((unsigned char)*c < ' ' || *c == DELETE) {
            *c = '?';
        }
    }
    fprintf(stderr, "ouro: %s\n", message);
    exit(EXIT_BAD_INPUT);
}

void *require_memory(void *memory) {
    if (!memory) {
        fail_with("out of memory");
    }
    return memory;
}

void *allocate(size_t count, size_t size) {
    return require_memory(calloc(count ? count : 1, size));
}
