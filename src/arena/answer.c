// Puts a bot's fault into words.
#include "arena/answer.h"

#include <stdarg.h>
#include <stdio.h>

Fault fault_of(const char *reason, const char *format, ...) {
    Fault fault = {.reason = reason};
    va_list values;
    va_start(values, format);
    vsnprintf(fault.detail, sizeof fault.detail, format, values);
    va_end(values);
    for (char *letter = fault.detail; *letter; letter++) {
        if (*letter < ' ' || *letter > '~') {
            *letter = '?';
        }
    }
    return fault;
}
