// A mark is a few random digits and their signature. The key is the password's stored hash, which
// only the server knows, so a new password also voids the old marks.
#include "server/auth/known_browser.h"

#include <stdio.h>
#include <string.h>

enum {
    RANDOM_LENGTH = 8,
    SIGNATURE_BYTES = (BROWSER_MARK_LENGTH - RANDOM_LENGTH) / 2,
};

// Completes a mark whose random digits are there.
static void sign(char mark[BROWSER_MARK_LENGTH + 1], const PasswordHash *password) {
    unsigned char signature[crypto_auth_hmacsha256_BYTES];
    crypto_auth_hmacsha256_state state;
    crypto_auth_hmacsha256_init(&state, (const unsigned char *)password->text,
                                strlen(password->text));
    crypto_auth_hmacsha256_update(&state, (const unsigned char *)mark, RANDOM_LENGTH);
    crypto_auth_hmacsha256_final(&state, signature);
    sodium_bin2hex(mark + RANDOM_LENGTH, 2 * SIGNATURE_BYTES + 1, signature, SIGNATURE_BYTES);
}

const char *browser_find_mark(const char *marks, const PasswordHash *password) {
    size_t length = password->text[0] ? strnlen(marks, BROWSER_MARKS_SIZE) : 0;
    for (size_t at = 0; at + BROWSER_MARK_LENGTH <= length; at += BROWSER_MARK_LENGTH) {
        char genuine[BROWSER_MARK_LENGTH + 1];
        memcpy(genuine, marks + at, RANDOM_LENGTH);
        sign(genuine, password);
        if (sodium_memcmp(genuine, marks + at, BROWSER_MARK_LENGTH) == 0) {
            return marks + at;
        }
    }
    return NULL;
}

void browser_add_mark(char marks[BROWSER_MARKS_SIZE], const char *old,
                      const PasswordHash *password) {
    snprintf(marks, BROWSER_MARKS_SIZE, "%08x", randombytes_random());
    sign(marks, password);
    const char *replaced = browser_find_mark(old, password);
    size_t length = strspn(old, "0123456789abcdef"); // anything else is not safe in a header
    for (size_t at = 0; at + BROWSER_MARK_LENGTH <= length; at += BROWSER_MARK_LENGTH) {
        if (old + at != replaced && strlen(marks) + BROWSER_MARK_LENGTH < BROWSER_MARKS_SIZE) {
            strncat(marks, old + at, BROWSER_MARK_LENGTH);
        }
    }
}
