// Bytes as text that is safe in a link: base64url with no padding.
#include "base/base64.h"

#include "base/query.h"

enum {
    DIGIT_BITS = 6,
    DIGITS = 1 << DIGIT_BITS,
};

static const char alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

void base64_encode(Text *text, const uint8_t *bytes, size_t length) {
    unsigned bits = 0;
    int waiting = 0;
    for (size_t index = 0; index < length; index++) {
        bits = bits << 8 | bytes[index];
        for (waiting += 8; waiting >= DIGIT_BITS; waiting -= DIGIT_BITS) {
            text_add_char(text, alphabet[(bits >> (waiting - DIGIT_BITS)) % DIGITS]);
        }
    }
    if (waiting > 0) {
        text_add_char(text, alphabet[(bits << (DIGIT_BITS - waiting)) % DIGITS]);
    }
}

// DIGITS for a character that is not one.
static unsigned digit_value(char character) {
    unsigned value = 0;
    while (value < DIGITS && alphabet[value] != character) {
        value++;
    }
    return value;
}

OuroError base64_decode(Span text, uint8_t *bytes, size_t capacity, size_t *length) {
    unsigned bits = 0;
    int waiting = 0;
    *length = 0;
    for (unsigned digit; (digit = digit_value(query_next_char(&text))) < DIGITS;) {
        bits = bits << DIGIT_BITS | digit;
        waiting += DIGIT_BITS;
        if (waiting >= 8) {
            if (*length == capacity) {
                return OURO_REPLAY_TOO_LARGE;
            }
            waiting -= 8;
            bytes[(*length)++] = (uint8_t)(bits >> waiting);
        }
    }
    return OURO_OK;
}
