// Strings without libc: pieces of a text, and a bounded builder.
#include "base/text.h"

#include <string.h>

Span span_of(const char *string) {
    return (Span){string, strlen(string)};
}

Span span_without_mark(Span text) {
    size_t mark = strlen(UTF8_MARK);
    bool marked = text.length >= mark && memcmp(text.start, UTF8_MARK, mark) == 0;
    return marked ? (Span){text.start + mark, text.length - mark} : text;
}

Span span_strip(Span text, const char *edges) {
    while (text.length > 0 && is_among(text.start[0], edges)) {
        text = (Span){text.start + 1, text.length - 1};
    }
    while (text.length > 0 && is_among(text.start[text.length - 1], edges)) {
        text.length--;
    }
    return text;
}

Span span_trim(Span text) {
    return span_strip(text, " \t");
}

char lower_case(char character) {
    return (char)(character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character);
}

bool span_equal(Span a, Span b) {
    size_t same = 0;
    while (same < a.length && same < b.length &&
           lower_case(a.start[same]) == lower_case(b.start[same])) {
        same++;
    }
    return same == a.length && same == b.length;
}

bool span_is(Span span, const char *word) {
    return span_equal(span, span_of(word));
}

Span span_split(Span *rest, char separator) {
    Span first = {rest->start, 0};
    while (first.length < rest->length && first.start[first.length] != separator) {
        first.length++;
    }
    size_t used = first.length + (first.length < rest->length);
    if (used > 0) {
        *rest = (Span){rest->start + used, rest->length - used};
    }
    return first;
}

bool span_is_printable(Span span) {
    for (size_t index = 0; index < span.length; index++) {
        if ((unsigned char)span.start[index] < ' ') {
            return false;
        }
    }
    return true;
}

bool is_among(char character, const char *characters) {
    while (*characters && *characters != character) {
        characters++;
    }
    return *characters != '\0';
}

bool span_is_name(Span span, const char *others) {
    for (size_t index = 0; index < span.length; index++) {
        char next = lower_case(span.start[index]);
        if (!(next >= 'a' && next <= 'z') && !(next >= '0' && next <= '9') &&
            !is_among(next, others)) {
            return false;
        }
    }
    return span.length > 0;
}

void replace_characters(char *bytes, size_t length, char from, char to) {
    for (size_t index = 0; index < length; index++) {
        if (bytes[index] == from) {
            bytes[index] = to;
        }
    }
}

bool span_number(Span span, uint64_t most, uint64_t *number) {
    uint64_t value = 0;
    for (size_t index = 0; index < span.length; index++) {
        unsigned digit = (unsigned)(span.start[index] - '0');
        if (digit > 9 || digit > most || value > (most - digit) / 10) {
            return false;
        }
        value = value * 10 + digit;
    }
    *number = value;
    return span.length > 0;
}

int word_index(const char *words, Span word) {
    Span rest = span_of(words);
    for (int index = 0; rest.length > 0; index++) {
        if (span_equal(span_split(&rest, ' '), word)) {
            return index;
        }
    }
    return -1;
}

Span word_at(const char *words, int index) {
    Span rest = span_of(words);
    for (; index > 0; index--) {
        span_split(&rest, ' ');
    }
    return span_split(&rest, ' ');
}

Text text_in(char *buffer, size_t capacity) {
    buffer[0] = '\0';
    return (Text){.bytes = buffer, .capacity = capacity};
}

Span text_span(const Text *text) {
    return (Span){text->bytes, text->length};
}

void text_add_span(Text *text, Span span) {
    if (span.length >= text->capacity - text->length) {
        text->overflowed = true;
    } else if (span.length > 0) {
        memcpy(text->bytes + text->length, span.start, span.length);
        text->length += span.length;
        text->bytes[text->length] = '\0';
    }
}

void text_add(Text *text, const char *string) {
    text_add_span(text, span_of(string));
}

void text_add_char(Text *text, char character) {
    text_add_span(text, (Span){&character, 1});
}

void text_add_lower_case(Text *text, Span span) {
    for (size_t index = 0; index < span.length; index++) {
        text_add_char(text, lower_case(span.start[index]));
    }
}

void text_add_number(Text *text, uint64_t number) {
    if (number >= 10) {
        text_add_number(text, number / 10);
    }
    text_add_char(text, (char)('0' + number % 10));
}
