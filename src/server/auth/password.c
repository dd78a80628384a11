// Hashes passwords two at a time: each hash takes 64 MiB, so a whole class at once must queue.
#include "server/auth/password.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum {
    MAX_HASHING = 2,
    MAX_QUEUED = 200,
    HASH_BYTES = 32, // of what crypto_pwhash_str() writes
    KIB = 1024,
    INVENTED_GROUP = 5, // four letters and a dash
    INVENTED_HASH_BYTES = 256 * KIB,
};

// One queue for the process, since the memory that it bounds is the process's. Each caller draws
// a ticket, and so is served in order of arrival.
static struct {
    pthread_mutex_t lock;
    pthread_cond_t advanced;
    uint64_t drawn;
    uint64_t finished;
    bool closed;
} queue = {.lock = PTHREAD_MUTEX_INITIALIZER, .advanced = PTHREAD_COND_INITIALIZER};

static bool wait_for_turn(void) {
    pthread_mutex_lock(&queue.lock);
    bool has_turn = queue.drawn - queue.finished < MAX_QUEUED;
    if (has_turn) {
        uint64_t ticket = queue.drawn++;
        while (ticket >= queue.finished + MAX_HASHING && !queue.closed) {
            pthread_cond_wait(&queue.advanced, &queue.lock);
        }
        has_turn = !queue.closed;
    }
    pthread_mutex_unlock(&queue.lock);
    return has_turn;
}

void password_close_queue(void) {
    pthread_mutex_lock(&queue.lock);
    queue.closed = true;
    pthread_cond_broadcast(&queue.advanced);
    pthread_mutex_unlock(&queue.lock);
}

static void end_turn(void) {
    pthread_mutex_lock(&queue.lock);
    queue.finished++;
    pthread_cond_broadcast(&queue.advanced);
    pthread_mutex_unlock(&queue.lock);
}

// Keyboards differ in how they encode an accented letter; the hash must not. Passwords come as
// valid UTF-8, so NULL means that memory is short.
static char *normalise(const char *password) {
    return (char *)utf8proc_NFC((const uint8_t *)password);
}

static void discard(char *password) {
    if (password) {
        sodium_memzero(password, strlen(password));
        free(password);
    }
}

static bool has_allowed_length(const char *password) {
    utf8proc_ssize_t characters =
        utf8proc_decompose((const uint8_t *)password, 0, NULL, 0, UTF8PROC_NULLTERM);
    return characters >= PASSWORD_MIN_CHARACTERS && characters <= PASSWORD_MAX_CHARACTERS;
}

static bool run_argon2(PasswordHash *hash, const char *password) {
    return crypto_pwhash_str_alg(
               hash->text, password, strlen(password), crypto_pwhash_argon2id_OPSLIMIT_INTERACTIVE,
               crypto_pwhash_argon2id_MEMLIMIT_INTERACTIVE, crypto_pwhash_ALG_ARGON2ID13) == 0;
}

Problem password_hash(PasswordHash *hash, const char *password) {
    char *normal = normalise(password);
    Problem problem = PROBLEM_BUSY;
    if (normal && !has_allowed_length(normal)) {
        problem = PROBLEM_BAD_PASSWORD;
    } else if (normal && wait_for_turn()) {
        problem = run_argon2(hash, normal) ? PROBLEM_NONE : PROBLEM_BUSY;
        end_turn();
    }
    discard(normal);
    return problem;
}

static bool decode(unsigned char *bytes, size_t size, const char *text) {
    size_t length = 0;
    return sodium_base642bin(bytes, size, text, strlen(text), NULL, &length, NULL,
                             sodium_base64_VARIANT_ORIGINAL_NO_PADDING) == 0 &&
           length == size;
}

// A refusal takes a full hash's time even if the stored hash is cheap or missing.
static Problem refuse_slowly(const char *password) {
    PasswordHash unused;
    return run_argon2(&unused, password) ? PROBLEM_WRONG_PASSWORD : PROBLEM_BUSY;
}

// crypto_pwhash_str_verify() gives one answer for a wrong password and for a lack of memory, so
// this hashes with the stored salt and costs, and compares.
static Problem compare(const PasswordHash *hash, const char *password) {
    char kib[crypto_pwhash_STRBYTES];
    char passes[crypto_pwhash_STRBYTES];
    char salt_text[crypto_pwhash_STRBYTES];
    char wanted_text[crypto_pwhash_STRBYTES];
    unsigned char salt[crypto_pwhash_SALTBYTES];
    unsigned char wanted[HASH_BYTES];
    unsigned char given[HASH_BYTES];
    if (sscanf(hash->text, "$argon2id$v=19$m=%127[0-9],t=%127[0-9],p=1$%127[^$]$%127s", kib, passes,
               salt_text, wanted_text) != 4 ||
        !decode(salt, sizeof salt, salt_text) || !decode(wanted, sizeof wanted, wanted_text)) {
        return refuse_slowly(password);
    }
    size_t bytes = strtoull(kib, NULL, 10) * KIB;
    if (crypto_pwhash(given, sizeof given, password, strlen(password), salt,
                      strtoull(passes, NULL, 10), bytes, crypto_pwhash_ALG_ARGON2ID13) != 0) {
        return PROBLEM_BUSY;
    }
    if (sodium_memcmp(given, wanted, sizeof wanted) == 0) {
        return PROBLEM_NONE;
    }
    return bytes == INVENTED_HASH_BYTES ? refuse_slowly(password) : PROBLEM_WRONG_PASSWORD;
}

Problem password_verify(const PasswordHash *hash, const char *password) {
    char *normal = normalise(password);
    Problem problem = PROBLEM_BUSY;
    if (normal && wait_for_turn()) {
        problem = compare(hash, normal);
        end_turn();
    }
    discard(normal);
    return problem;
}

void code_invent(char *code, size_t size) {
    static const char unmistakable[] = "abcdefghjkmnpqrstuvwxyz23456789";
    for (size_t i = 0; i < size - 1; i++) {
        code[i] = unmistakable[randombytes_uniform(sizeof unmistakable - 1)];
    }
    code[size - 1] = '\0';
}

void password_invent(char password[PASSWORD_INVENTED_SIZE]) {
    code_invent(password, PASSWORD_INVENTED_SIZE);
    for (int i = INVENTED_GROUP - 1; i < PASSWORD_INVENTED_SIZE - 1; i += INVENTED_GROUP) {
        password[i] = '-';
    }
}

bool password_invent_hashed(char password[PASSWORD_INVENTED_SIZE], PasswordHash *hash) {
    password_invent(password);
    return crypto_pwhash_str_alg(hash->text, password, strlen(password),
                                 crypto_pwhash_argon2id_OPSLIMIT_MIN, INVENTED_HASH_BYTES,
                                 crypto_pwhash_ALG_ARGON2ID13) == 0;
}
