// A query is a list of names with values: "mode=classic&wrap=on". Links are queries, and so are the
// keys of records. Saved data has the same pairs with spaces between them.
#ifndef BASE_QUERY_H
#define BASE_QUERY_H

#include "base/text.h"

// Takes the next character of a link, with %XX decoded, or '\0' at its end. Passes over what mail
// programs and editors put into a long one: spaces, line breaks, quote marks and invisible marks.
char query_next_char(Span *link);

// Adds the link's characters, with its "?" and "#" turned into "&", so that it is one query.
void query_clean(Text *query, Span link);

// Whether the query has that name, with or without a value. Of a repeated name the last counts.
bool query_find(Span query, const char *name, Span *value);

// Adds "name=", after an "&" unless the query is empty.
void query_add_name(Text *query, const char *name);

// A number that is left out of a query is 0, and so 0 is not written.
void query_add_number(Text *query, const char *name, uint64_t number);

// False if the value is no number up to `most`. `bad_name` is then the name.
bool query_number(Span query, const char *name, uint64_t most, uint64_t *number, Span *bad_name);

#endif
