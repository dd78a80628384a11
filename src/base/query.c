// The "name=value&name=value" of links and of the keys of records.
#include "base/query.h"

static int hex_digit(char character) {
    character = lower_case(character);
    if (character >= 'a' && character <= 'f') {
        return character - 'a' + 10;
    }
    return character >= '0' && character <= '9' ? character - '0' : -1;
}

char query_next_char(Span *link) {
    while (link->length > 0) {
        const char *next = link->start;
        bool escaped = link->length >= 3 && next[0] == '%' && hex_digit(next[1]) >= 0 &&
                       hex_digit(next[2]) >= 0;
        int code = escaped ? hex_digit(next[1]) * 16 + hex_digit(next[2]) : (unsigned char)next[0];
        size_t used = escaped ? 3 : 1;
        *link = (Span){next + used, link->length - used};
        if (code > ' ' && code <= '~' && code != '<' && code != '>' && code != '"') {
            return (char)code;
        }
    }
    return '\0';
}

void query_clean(Text *query, Span link) {
    for (char next = query_next_char(&link); next; next = query_next_char(&link)) {
        text_add_char(query, (char)(next == '?' || next == '#' ? '&' : next));
    }
}

bool query_find(Span query, const char *name, Span *value) {
    bool found = false;
    while (query.length > 0) {
        Span pair = {query.start, 0};
        while (pair.length < query.length && !is_among(query.start[pair.length], "& ")) {
            pair.length++;
        }
        size_t used = pair.length + (pair.length < query.length);
        query = (Span){query.start + used, query.length - used};
        if (span_is(span_split(&pair, '='), name)) {
            *value = pair;
            found = true;
        }
    }
    return found;
}

void query_add_name(Text *query, const char *name) {
    if (query->length > 0) {
        text_add_char(query, '&');
    }
    text_add(query, name);
    text_add_char(query, '=');
}

void query_add_number(Text *query, const char *name, uint64_t number) {
    if (number > 0) {
        query_add_name(query, name);
        text_add_number(query, number);
    }
}

bool query_number(Span query, const char *name, uint64_t most, uint64_t *number, Span *bad_name) {
    Span value;
    *number = 0;
    *bad_name = span_of(name);
    return !query_find(query, name, &value) || span_number(value, most, number);
}
