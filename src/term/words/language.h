// The languages, with their rules for plurals and numbers as Unicode's CLDR gives them.
#ifndef TERM_WORDS_LANGUAGE_H
#define TERM_WORDS_LANGUAGE_H

#include "base/text.h"

#include <wchar.h>

#define LANGUAGE_CODES "en ar es fr ru"

// `number` / 10^`decimals`, with all those decimals shown.
typedef struct {
    int64_t number;
    int decimals;
} Amount;

typedef struct {
    const char *code;
    const char *name; // in the language itself
    wchar_t letter;   // one that a terminal must be able to show
    bool joined;      // its letters join and run right to left, which few terminals get right
    const char *decimal_mark;
    const char *group_mark;
    uint64_t grouped_from;
    const char *(*plural)(uint64_t whole, uint64_t fraction, int decimals);
} Language;

const Language *language_english(void);

// Takes a code or a locale's name, such as "fr" or "fr_CA.UTF-8". NULL for any other language.
const Language *language_named(Span name);

// The language that LANGUAGE, LC_ALL, LC_MESSAGES or LANG asks for, or else English.
const Language *language_of_environment(void);

// "zero", "one", "two", "few", "many" or "other".
const char *language_plural(const Language *language, Amount amount);

void language_add_amount(const Language *language, Amount amount, Text *text);

#endif
