// Reads UTF-8, for the code that runs in the browser too and so has no library for it.
#ifndef TEXT_UTF8_H
#define TEXT_UTF8_H

#include <stdint.h>

enum {
    OURO_NOT_UTF8 = 0xFFFD // Unicode's replacement character
};

// Returns the character at `*next`, which must be before `end`, and moves `*next` past it. A byte
// that starts no valid character gives OURO_NOT_UTF8, and only that byte is taken.
uint32_t ouro_take_character(const char **next, const char *end);

#endif
