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

bool throttle_try(Throttle *throttle, const char *subject, int64_t now_ms) {
    int64_t *rested_at_ms = slot_of(throttle, subject);
    pthread_mutex_lock(&throttle->lock);
    int64_t owed_ms = (*rested_at_ms > now_ms ? *rested_at_ms - now_ms : 0) + throttle->interval_ms;
    bool allowed = owed_ms <= (int64_t)throttle->burst * throttle->interval_ms;
    if (allowed) {
        *rested_at_ms = now_ms + owed_ms;
    }
    pthread_mutex_unlock(&throttle->lock);
    return allowed;
}

void throttle_refund(Throttle *throttle, const char *subject) {
    int64_t *rested_at_ms = slot_of(throttle, subject);
    pthread_mutex_lock(&throttle->lock);
    *rested_at_ms -= throttle->interval_ms;
    pthread_mutex_unlock(&throttle->lock);
}
