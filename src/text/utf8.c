// A character takes one to four bytes. The first says how many more follow, and each of those
// starts with the bits 10 and carries six bits of the character's number.
#include "text/utf8.h"

#include <stdbool.h>

uint32_t ouro_take_character(const char **next, const char *end) {
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000}; // a smaller one has a shorter form
    const uint8_t *bytes = (const uint8_t *)(*next)++;
    if (bytes[0] < 0x80) {
        return bytes[0];
    }
    int more = (bytes[0] >= 0xC0) + (bytes[0] >= 0xE0) + (bytes[0] >= 0xF0);
    uint32_t character = bytes[0] & 0x7FU >> more;
    for (int index = 1; index <= more; index++) {
        if (index > end - *next || bytes[index] >> 6 != 2) {
            return OURO_NOT_UTF8;
        }
        character = character << 6 | (bytes[index] & 0x3FU);
    }
    bool surrogate = character >= 0xD800 && character < 0xE000;
    if (more == 0 || character < least[more] || character > 0x10FFFF || surrogate) {
        return OURO_NOT_UTF8;
    }
    *next += more;
    return character;
}
