// For each line "LANGUAGE NUMBER DECIMALS" of its input, prints the plural category and the number.
#include "term/words/catalogue.h"

#include <stdio.h>
#include <stdlib.h>

int main(void) {
    for (char line[BUFSIZ]; fgets(line, sizeof line, stdin);) {
        Span rest = span_of(line);
        const Language *language = language_named(span_split(&rest, ' '));
        char *end = NULL;
        Amount amount = {.number = strtoll(rest.start, &end, 10)};
        amount.decimals = (int)strtol(end, NULL, 10);
        Phrase phrase;
        Text text = text_in(phrase.text, sizeof phrase.text);
        language_add_amount(language, amount, &text);
        printf("%s %s\n", language_plural(language, amount), text.bytes);
    }
    return EXIT_SUCCESS;
}
