// For each subject we keep one number: the time by which it will have all its tries back. A try
// pushes that time one interval further, and is refused if it would end up too far ahead.
#include "server/auth/throttle.h"

#include <string.h>

void throttle_init(Throttle *throttle, int burst, int interval_ms) {
    throttle->burst = burst;
    throttle->interval_ms = interval_ms;
    crypto_shorthash_keygen(throttle->hash_key);
    pthread_mutex_init(&throttle->lock, NULL);
}

static int64_t *slot_of(Throttle *throttle, const char *subject) {
    uint64_t hash = 0;
    crypto_shorthash((unsigned char *)&hash, (const unsigned char *)subject, strlen(subject),
                     throttle->hash_key);
    return &throttle->rested_at_ms[hash % THROTTLE_SLOTS];
}

int64_t throttle_book(Throttle *throttle, const char *subject, int64_t now_ms, int max_wait_ms) {
    int64_t *rested_at_ms = slot_of(throttle, subject);
    pthread_mutex_lock(&throttle->lock);
    int64_t owed_ms = (*rested_at_ms > now_ms ? *rested_at_ms - now_ms : 0) + throttle->interval_ms;
    int64_t wait_ms = owed_ms - (int64_t)throttle->burst * throttle->interval_ms;
    if (wait_ms <= max_wait_ms) {
        *rested_at_ms = now_ms + owed_ms;
    }
    pthread_mutex_unlock(&throttle->lock);
    if (wait_ms > max_wait_ms) {
        return -1;
    }
    return wait_ms > 0 ? now_ms + wait_ms : now_ms;
}

bool throttle_try(Throttle *throttle, const char *subject, int64_t now_ms) {
    return throttle_book(throttle, subject, now_ms, 0) >= 0;
}

void throttle_refund(Throttle *throttle, const char *subject) {
    int64_t *rested_at_ms = slot_of(throttle, subject);
    pthread_mutex_lock(&throttle->lock);
    *rested_at_ms -= throttle->interval_ms;
    pthread_mutex_unlock(&throttle->lock);
}
