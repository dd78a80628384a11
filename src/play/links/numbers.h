// The numbers in a link, or in the notes of a parked game. One that is left out is 0.
#ifndef PLAY_LINKS_NUMBERS_H
#define PLAY_LINKS_NUMBERS_H

#include "base/query.h"
#include "ouro/error.h"

static inline void number_write(Text *query, const char *name, uint64_t number) {
    if (number > 0) {
        query_add_name(query, name);
        text_add_number(query, number);
    }
}

// On an error `bad_name` is the name.
static inline OuroError number_read(Span query, const char *name, uint64_t most, uint64_t *number,
                                    Span *bad_name) {
    Span value;
    *number = 0;
    *bad_name = span_of(name);
    bool sound = !query_find(query, name, &value) || span_number(value, most, number);
    return sound ? OURO_OK : OURO_BAD_VALUE;
}

#endif
