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
    char shown[NAME_SIZE];     // as typed, but for stray spaces
    char key[NAME_KEY_SIZE];   // ignores letter case, accents' encoding and width; it is stored
    char plain[NAME_KEY_SIZE]; // also ignores which keyboard typed it; never stored, so it may
                               // change
} Name;

// False for a name that is empty, too long, not UTF-8, or holds a control character.
bool name_read(Name *name, const char *typed);

// Writes the plain form of a name as it is shown.
bool name_make_plain(char plain[NAME_KEY_SIZE], const char *shown);

// Whether it starts with a letter of any script.
bool name_starts_with_letter(const char *shown);

#endif
