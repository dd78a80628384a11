// How many guesses the throttle lets through, and when.
#include "server/auth/throttle.h"
#include "support/test.h"

#include <string.h>

enum {
    BURST = 3,
    INTERVAL_MS = 1000,
    START_MS = 5000,
};

static Throttle throttle;

static int reset(void **state) {
    (void)state;
    memset(&throttle, 0, sizeof throttle);
    throttle_init(&throttle, BURST, INTERVAL_MS);
    memset(throttle.hash_key, 0, sizeof throttle.hash_key); // the same slots in every run
    return 0;
}

static int tries_allowed(const char *subject, int64_t now_ms) {
    int allowed = 0;
    for (int i = 0; i < 100; i++) {
        allowed += throttle_try(&throttle, subject, now_ms);
    }
    return allowed;
}

static void a_burst_is_followed_by_one_try_an_interval(void **state) {
    (void)state;
    assert_int_equal(tries_allowed("ada", START_MS), BURST);
    assert_int_equal(tries_allowed("bob", START_MS), BURST);
    assert_int_equal(tries_allowed("ada", START_MS + INTERVAL_MS - 1), 0);
    assert_int_equal(tries_allowed("ada", START_MS + INTERVAL_MS), 1);
    assert_int_equal(tries_allowed("ada", START_MS + 100 * INTERVAL_MS), BURST);
}

static void right_guesses_cost_nothing(void **state) {
    (void)state;
    for (int i = 0; i < 100; i++) {
        assert_true(throttle_try(&throttle, "ada", START_MS));
        throttle_refund(&throttle, "ada");
    }
    assert_int_equal(tries_allowed("ada", START_MS), BURST);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_burst_is_followed_by_one_try_an_interval, reset),
        cmocka_unit_test_setup(right_guesses_cost_nothing, reset),
    };
    return sodium_init() < 0 || cmocka_run_group_tests(tests, NULL, NULL);
}
