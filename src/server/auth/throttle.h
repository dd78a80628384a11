// Slows guessing: each subject gets a few tries at once, and then one at a time.
#ifndef SERVER_AUTH_THROTTLE_H
#define SERVER_AUTH_THROTTLE_H

#include <pthread.h>
#include <sodium.h>
#include <stdbool.h>
#include <stdint.h>

enum {
    THROTTLE_SLOTS = 256 * 1024
};

// Subjects share a fixed table by a secret hash. Nothing is ever evicted, so a flood of new
// subjects can neither grow the memory nor wipe a guesser's record.
typedef struct {
    int burst;
    int interval_ms;
    unsigned char hash_key[crypto_shorthash_KEYBYTES];
    pthread_mutex_t lock;
    int64_t rested_at_ms[THROTTLE_SLOTS]; // when the slot has all its tries back
} Throttle;

// For a throttle that is all zeros.
void throttle_init(Throttle *throttle, int burst, int interval_ms);

// Spends a try if one is left. It is spent before the guess is judged, so that guesses sent at
// the same moment gain nothing.
bool throttle_try(Throttle *throttle, const char *subject, int64_t now_ms);

// The same, but it may spend a try that is yet to come. Returns the time of that try, or -1.
int64_t throttle_book(Throttle *throttle, const char *subject, int64_t now_ms, int max_wait_ms);

// Gives back a try that turned out not to be a wrong guess.
void throttle_refund(Throttle *throttle, const char *subject);

#endif
