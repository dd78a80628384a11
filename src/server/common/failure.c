// Words a failure.
#include "server/common/failure.h"

#include <stdarg.h>
#include <stdio.h>

bool fail_because(Failure *failure, const char *format, ...) {
    va_list values;
    va_start(values, format);
    vsnprintf(failure->text, sizeof failure->text, format, values);
    va_end(values);
    return false;
}
