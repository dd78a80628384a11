// The game's words in the player's language, from the catalogues in locales/.
#ifndef TERM_WORDS_CATALOGUE_H
#define TERM_WORDS_CATALOGUE_H

#include "term/words/language.h"
#include "view/app_hud/app_hud.h"

enum {
    PHRASE_SIZE = 1024
};

// A string that is passed by value, so that nobody has to free it.
typedef struct {
    char text[PHRASE_SIZE];
} Phrase;

// What fills the placeholder {name}: `text` if there is any, else `amount`. The one called "count"
// also chooses the plural.
typedef struct {
    const char *name;
    const char *text;
    Amount amount;
} Placeholder;

Phrase phrase_of(const char *format, ...) __attribute__((format(printf, 1, 2)));

// English stands in for any key that the language lacks.
void catalogue_open(const Language *language);

// NULL if there is no such key. Valid until the next catalogue_open().
const char *catalogue_find(const char *key);

// Goes through the keys in the order of their files: NULL gives the first, and follows the last.
const char *catalogue_next_key(const char *key);

// The key itself if there is no such key.
const char *say(const char *key);

// The text of the key "<group>.<name>".
Phrase say_in(const char *group, const char *name);

// As in SAY(key, {"file", .text = path}, {"count", .amount = {3}}).
#define SAY(key, ...) say_filled(key, (const Placeholder[]){__VA_ARGS__, {0}})
Phrase say_filled(const char *key, const Placeholder *placeholders);

Phrase say_message(const Message *message);
Phrase say_amount(Amount amount);

#endif
