// Names that people type, in any script: an account's, the class code, and labels such as titles.
#ifndef SERVER_COMMON_NAME_H
#define SERVER_COMMON_NAME_H

#include <stdbool.h>
#include <stddef.h>

enum {
    NAME_MAX_CHARACTERS = 40,
    NAME_SIZE = NAME_MAX_CHARACTERS * 4 + 1, // UTF-8 takes up to four bytes a character
    NAME_KEY_SIZE = 4 * NAME_SIZE,           // folding may lengthen: one ligature, three letters
    LABEL_SIZE = 100 * 4 + 1,
};

typedef struct {
    char shown[NAME_SIZE];     // as typed, but for stray spaces
    char key[NAME_KEY_SIZE];   // ignores letter case, accents' encoding and width
    char plain[NAME_KEY_SIZE]; // also ignores the keyboard; stored, so a change needs a migration
} Name;

// False for a name that is empty, too long, not UTF-8, or holds a control character.
bool name_read(Name *name, const char *typed);

// Cleans a text in the same way, into a quarter of `size` in characters. It may be empty.
bool label_read(char *label, size_t size, const char *typed);

// A name to sign in with: the label, shortened if it must be, and then `number` unless that is 0.
bool name_from_label(Name *name, const char *label, unsigned number);

// Writes the plain form of a name as it is shown.
bool name_make_plain(char plain[NAME_KEY_SIZE], const char *shown);

// Whether it starts with a letter of any script.
bool name_starts_with_letter(const char *shown);

#endif
