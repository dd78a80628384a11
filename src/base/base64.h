// Bytes as text that is safe in a link: base64url with no padding.
#ifndef BASE_BASE64_H
#define BASE_BASE64_H

#include "base/text.h"
#include "ouro/error.h"

void base64_encode(Text *text, const uint8_t *bytes, size_t length);

// Whether the text has nothing but digits of base64url.
static inline bool base64_is_valid(Span text) {
    return text.length == 0 || span_is_name(text, "-_");
}

// Reads as query_next_char() does, up to the first character that is no digit of base64url. The
// error is that of a replay, the only thing kept this way.
OuroError base64_decode(Span text, uint8_t *bytes, size_t capacity, size_t *length);

#endif
