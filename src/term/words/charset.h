// The characters that the terminal can show, and stand-ins for those that it cannot.
#ifndef TERM_WORDS_CHARSET_H
#define TERM_WORDS_CHARSET_H

#include <stdbool.h>
#include <wchar.h>

// Takes the encoding from the environment, also when the locale that it names is not installed.
void charset_choose(void);

// The first of LC_ALL, `category` and LANG that is set, or "".
const char *charset_locale(const char *category);

bool charset_has(wchar_t character);

// Whether block and line characters can be relied on to show, one column wide.
bool charset_has_graphics(void);

// Turns UTF-8 into at most `capacity` characters that are safe to show, and returns their number.
int charset_widen(const char *text, wchar_t *wide, int capacity);

#endif
