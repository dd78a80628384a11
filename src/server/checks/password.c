// Hashes passwords two at a time: each hash takes 64 MiB, so a whole class at once must queue.
#include "server/checks/password.h"

#include <pthread.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum {
    MAX_HASHING = 2,
    MAX_QUEUED = 200,
    INVENTED_GROUP = 5, // four letters and a dash
};

// One queue for the process, since the memory that it bounds is the process's. Each caller draws
// a ticket, and so is served in order of arrival.
static struct {
    pthread_mutex_t lock;
    pthread_cond_t advanced;
    uint64_t drawn;
    uint64_t finished;
} queue = {.lock = PTHREAD_MUTEX_INITIALIZER, .advanced = PTHREAD_COND_INITIALIZER};

static bool wait_for_turn(void) {
    pthread_mutex_lock(&queue.lock);
    bool has_room = queue.drawn - queue.finished < MAX_QUEUED;
    if (has_room) {
        uint64_t ticket = queue.drawn++;
        while (ticket >= queue.finished + MAX_HASHING) {
            pthread_cond_wait(&queue.advanced, &queue.lock);
        }
    }
    pthread_mutex_unlock(&queue.lock);
    return has_room;
}

static void end_turn(void) {
    pthread_mutex_lock(&queue.lock);
    queue.finished++;
    pthread_cond_broadcast(&queue.advanced);
    pthread_mutex_unlock(&queue.lock);
}

// Keyboards differ in how they encode an accented letter; the hash must not.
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
    if (!normal || !has_allowed_length(normal)) {
        problem = PROBLEM_BAD_PASSWORD;
    } else if (wait_for_turn()) {
        problem = run_argon2(hash, normal) ? PROBLEM_NONE : PROBLEM_BUSY;
        end_turn();
    }
    discard(normal);
    return problem;
}

static bool matches(const PasswordHash *hash, const char *password) {
    if (!hash->text[0]) {
        PasswordHash unused;
        run_argon2(&unused, password);
        return false;
    }
    return crypto_pwhash_str_verify(hash->text, password, strlen(password)) == 0;
}

Problem password_verify(const PasswordHash *hash, const char *password) {
    if (!wait_for_turn()) {
        return PROBLEM_BUSY;
    }
    char *normal = normalise(password);
    bool right = normal && matches(hash, normal);
    discard(normal);
    end_turn();
    return right ? PROBLEM_NONE : PROBLEM_WRONG_PASSWORD;
}

void password_invent(char password[PASSWORD_INVENTED_SIZE]) {
    static const char unmistakable[] = "abcdefghjkmnpqrstuvwxyz23456789";
    for (int i = 0; i < PASSWORD_INVENTED_SIZE - 1; i++) {
        password[i] = unmistakable[randombytes_uniform(sizeof unmistakable - 1)];
    }
    for (int i = INVENTED_GROUP - 1; i < PASSWORD_INVENTED_SIZE - 1; i += INVENTED_GROUP) {
        password[i] = '-';
    }
    password[PASSWORD_INVENTED_SIZE - 1] = '\0';
}
