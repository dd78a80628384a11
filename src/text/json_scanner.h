// Takes JSON apart from left to right, for code that has no library beneath it: the page, the
// Python package and a student's bot. The first error ends the text there, so every loop stops and
// no caller has to check for one before the end.
#ifndef TEXT_JSON_SCANNER_H
#define TEXT_JSON_SCANNER_H

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

#define SCAN_NOT_JSON "not JSON"

// A string, without its quotes. It points into the text, and is NULL if absent.
typedef struct {
    const char *start;
    size_t length;
} LineWord;

typedef struct {
    const char *next;
    const char *end;
    const char *error;
} JsonScanner;

static inline void scan_fail(JsonScanner *json, const char *cause) {
    if (!json->error) {
        json->error = json->next < json->end ? cause : SCAN_NOT_JSON;
    }
    json->next = json->end;
}

static inline bool scan_is_at(const JsonScanner *json, char least, char most) {
    return json->next < json->end && *json->next >= least && *json->next <= most;
}

// The next character that is no blank, or 0 at the end.
static inline char scan_peek(JsonScanner *json) {
    while (scan_is_at(json, '\t', ' ')) {
        json->next++;
    }
    return json->next < json->end ? *json->next : 0;
}

static inline bool scan_take(JsonScanner *json, const char *token) {
    size_t length = strlen(token);
    bool is_there = scan_peek(json) == *token && (size_t)(json->end - json->next) >= length &&
                    memcmp(json->next, token, length) == 0;
    json->next += is_there ? length : 0;
    return is_there;
}

static inline void scan_expect(JsonScanner *json, const char *token, const char *cause) {
    if (!scan_take(json, token)) {
        scan_fail(json, cause);
    }
}

// A list or an object is read by a loop. These two say whether it has a first item, and a next.
static inline bool scan_first(JsonScanner *json, const char *opening, const char *cause) {
    scan_expect(json, opening, cause);
    return !scan_take(json, *opening == '[' ? "]" : "}") && !json->error;
}

static inline bool scan_next(JsonScanner *json, const char *closing) {
    if (scan_take(json, ",")) {
        return true;
    }
    scan_expect(json, closing, SCAN_NOT_JSON);
    return false;
}

static inline LineWord scan_word(JsonScanner *json, const char *cause) {
    scan_expect(json, "\"", cause);
    const char *start = json->next;
    for (bool is_escaped = false; json->next < json->end; json->next++) {
        if (*json->next == '"' && !is_escaped) {
            return (LineWord){start, (size_t)(json->next++ - start)};
        }
        is_escaped = *json->next == '\\' && !is_escaped;
    }
    scan_fail(json, SCAN_NOT_JSON);
    return (LineWord){0};
}

static inline double scan_number(JsonScanner *json, const char *cause) {
    double divisor = scan_take(json, "-") ? -1 : 1;
    if (!scan_is_at(json, '0', '9')) {
        scan_fail(json, cause);
    }
    double digits = 0;
    while (scan_is_at(json, '0', '9')) {
        digits = digits * 10 + (*json->next++ - '0');
    }
    for (bool has_point = scan_take(json, "."); has_point && scan_is_at(json, '0', '9');
         divisor *= 10) {
        digits = digits * 10 + (*json->next++ - '0');
    }
    return digits / divisor;
}

// Goes on to the comma or the brace that follows the value.
static inline void scan_skip(JsonScanner *json) {
    size_t depth = 0;
    for (char next; (next = scan_peek(json)) && (depth > 0 || (next != ',' && next != '}'));) {
        if (next == '"') {
            scan_word(json, SCAN_NOT_JSON);
        } else {
            depth += (next == '[' || next == '{') - (next == ']' || next == '}');
            json->next++;
        }
    }
}

#endif
