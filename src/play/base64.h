// Bytes as text that is safe in a link: base64url with no padding.
#ifndef PLAY_BASE64_H
#define PLAY_BASE64_H

#include "ouro/error.h"
#include "play/text.h"

void base64_encode(Text *text, const uint8_t *bytes, size_t length);

// Reads as query_next_char() does, up to the first character that is no digit of base64url. The
// error is that of a replay, the only thing kept this way.
OuroError base64_decode(Span text, uint8_t *bytes, size_t capacity, size_t *length);

#endif
