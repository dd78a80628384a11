// Names that people type, in any script: a student's, or the class code.
#ifndef SERVER_CHECKS_NAME_H
#define SERVER_CHECKS_NAME_H

#include <stdbool.h>

enum {
    NAME_MAX_CHARACTERS = 40,
    NAME_SIZE = NAME_MAX_CHARACTERS * 4 + 1, // UTF-8 takes up to four bytes a character
    NAME_KEY_SIZE = 4 * NAME_SIZE,           // folding may lengthen: one ligature, three letters
};

typedef struct {
    char shown[NAME_SIZE];   // as typed, but for stray spaces
    char key[NAME_KEY_SIZE]; // the same however it is typed: letter case, accents' encoding, width
} Name;

// False for a name that is empty, too long, not UTF-8, or holds a control character.
bool name_read(Name *name, const char *typed);

// Whether it starts with a letter of any script.
bool name_starts_with_letter(const char *shown);

#endif
