// A room's code, as it is compared.
#ifndef SERVER_ROOMS_CODE_H
#define SERVER_ROOMS_CODE_H

#include "base/text.h"

enum {
    CODE_MAX_LENGTH = 32
};

typedef struct {
    char text[CODE_MAX_LENGTH + 1];
} Code;

// Takes ASCII letters and digits, and ignores their case, hyphens and spaces.
bool code_read(Code *code, Span typed);

#endif
