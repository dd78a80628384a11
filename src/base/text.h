// Strings for code that has no libc and never allocates.
//
// A Span is for reading: it points at part of a text, so taking a text apart copies nothing. A Text
// is for writing: it fills the caller's buffer, and notes an overflow where sprintf() would crash.
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Part of someone else's text. Not NUL-terminated.
typedef struct {
    const char *start;
    size_t length;
} Span;

Span span_of(const char *string);

// Some editors and spreadsheets start a UTF-8 text with these bytes.
#define UTF8_MARK "\xEF\xBB\xBF"

Span span_without_mark(Span text);

// Without any of the characters in `edges` at either end.
Span span_strip(Span text, const char *edges);

// The same for spaces and tabs.
Span span_trim(Span text);

char lower_case(char character);

// Both ignore letter case.
bool span_equal(Span a, Span b);
bool span_is(Span span, const char *word);

// Returns what comes before the first `separator`, and leaves what follows it in `rest`.
Span span_split(Span *rest, char separator);

// Whether the span is a word of ASCII letters, digits and the characters in `others`.
bool span_is_name(Span span, const char *others);

// Whether it has no control character below the space, such as a line break.
bool span_is_printable(Span span);

bool is_among(char character, const char *characters);

void replace_characters(char *bytes, size_t length, char from, char to);

// False unless the span is decimal digits alone, for a number up to `most`.
bool span_number(Span span, uint64_t most, uint64_t *number);

// For a list of words with single spaces between them. The index of an absent word is -1.
int word_index(const char *words, Span word);
Span word_at(const char *words, int index);

// A string being built in the caller's buffer. It always ends in a NUL.
typedef struct {
    char *bytes;
    size_t capacity;
    size_t length;
    bool overflowed; // something did not fit and was left out
} Text;

Text text_in(char *buffer, size_t capacity);
Span text_span(const Text *text);
void text_add(Text *text, const char *string);
void text_add_char(Text *text, char character);
void text_add_span(Text *text, Span span);
void text_add_lower_case(Text *text, Span span);
void text_add_number(Text *text, uint64_t number);

#endif
