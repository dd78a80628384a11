// Passwords, hashed with Argon2id. Call sodium_init() first.
#ifndef SERVER_AUTH_PASSWORD_H
#define SERVER_AUTH_PASSWORD_H

#include "server/common/problem.h"

#include <sodium.h>
#include <stdbool.h>

enum {
    PASSWORD_MIN_CHARACTERS = 8,
    PASSWORD_MAX_CHARACTERS = 128,
    PASSWORD_INVENTED_SIZE = sizeof "abcd-abcd-abcd",
};

// Holds its own salt and costs, so stronger costs later leave old hashes valid.
typedef struct {
    char text[crypto_pwhash_STRBYTES];
} PasswordHash;

// Hashes a new password, if its length is allowed.
Problem password_hash(PasswordHash *hash, const char *password);

// An empty hash matches nothing but takes as long, so that timing does not tell who has an account.
Problem password_verify(const PasswordHash *hash, const char *password);

// Answers PROBLEM_BUSY to all who wait for a hash, now and from now on: a full queue would take far
// longer than a stop may.
void password_close_queue(void);

// A random password that is easy to read out.
void password_invent(char password[PASSWORD_INVENTED_SIZE]);

// The same with its hash, which is a cheap one and needs no queue: a whole roster is hashed at
// once, and 59 random bits are not guessed as a chosen password is. False if memory is short.
bool password_invent_hashed(char password[PASSWORD_INVENTED_SIZE], PasswordHash *hash);

// Fills all but the last of `size` with random letters and digits that cannot be mistaken.
void code_invent(char *code, size_t size);

#endif
