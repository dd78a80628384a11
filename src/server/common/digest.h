// A SHA-256 in hexadecimal: stands in for a text that is secret or long.
#ifndef SERVER_COMMON_DIGEST_H
#define SERVER_COMMON_DIGEST_H

#include <sodium.h>

typedef struct {
    char text[2 * crypto_hash_sha256_BYTES + 1];
} Digest;

static inline Digest digest_of(const void *bytes, size_t length) {
    unsigned char hash[crypto_hash_sha256_BYTES];
    crypto_hash_sha256(hash, bytes, length);
    Digest digest;
    sodium_bin2hex(digest.text, sizeof digest.text, hash, sizeof hash);
    return digest;
}

#endif
