// Bytes as text that is safe in a link: base64url with no padding.
#ifndef PLAY_BASE64_H
#define PLAY_BASE64_H

#include "ouro/error.h"
#include "play/text.h"

void base64_encode(Text *text, const uint8_t *bytes, size_t length);

// Skips what mail programs put into a long link: spaces, line breaks, quote marks and their %XX
// forms. The errors are those of a replay, the only thing kept this way.
OuroError base64_decode(Span text, uint8_t *bytes, size_t capacity, size_t *length);

#endif
