// Confidence intervals and quantiles, against values worked out by the textbook formulas.
#include "arena/statistics.h"
#include "engine/board/random.h"
#include "support/test.h"

#include <math.h>
#include <stdbool.h>

static void assert_estimate(Estimate found, double value, double low, double high) {
    assert_float_equal(found.value, value, 0.001);
    assert_float_equal(found.low, low, 0.001);
    assert_float_equal(found.high, high, 0.001);
}

static void a_rate_has_wilsons_interval(void **state) {
    (void)state;
    assert_estimate(estimate_rate(50, 100), 0.5, 0.4038, 0.5962);
    assert_estimate(estimate_rate(10, 10), 1, 0.7225, 1);
    assert_estimate(estimate_rate(0, 20), 0, 0, 0.1611);
    assert_true(isnan(estimate_rate(0, 0).value));
}

static Estimate mean_of_1_to(int count) {
    Samples samples = {0};
    for (int i = 1; i <= count; i++) {
        samples_add(&samples, i);
    }
    return estimate_mean(&samples);
}

static void a_mean_has_students_interval(void **state) {
    (void)state;
    assert_estimate(mean_of_1_to(5), 3, 1.0371, 4.9629);
    assert_estimate(mean_of_1_to(20), 10.5, 7.7312, 13.2688);
    assert_true(mean_of_1_to(1).value == 1 && isnan(mean_of_1_to(1).low));
    assert_true(isnan(mean_of_1_to(0).value));
}

static void quantiles_interpolate(void **state) {
    (void)state;
    double values[] = {40, 10, 30, 20};
    assert_float_equal(quantile(values, 4, 0.5), 25, 0);
    assert_float_equal(quantile(values, 4, 1), 40, 0);
    assert_float_equal(quantile(values, 1, 0.9), 10, 0);
}

// Two games on one seed, won with that chance in a thousand. So often, the second repeats the
// first.
static void add_pair(Samples *samples, uint64_t *dice, int chance, int repeats_in_ten) {
    bool first = (int)ouro_random_below(dice, 1000) < chance;
    bool repeats = (int)ouro_random_below(dice, 10) < repeats_in_ten;
    int seed = samples->groups;
    samples_add_to_group(samples, seed, first);
    samples_add_to_group(samples, seed,
                         repeats ? first : (int)ouro_random_below(dice, 1000) < chance);
}

static void intervals_hold_the_truth_however_alike_a_pair_is(void **state) {
    (void)state;
    uint64_t dice = 1;
    for (int repeats = 0; repeats <= 10; repeats += 5) {
        int rates_held = 0;
        int means_held = 0;
        for (int trial = 0; trial < 2000; trial++) {
            Samples samples = {0};
            for (int seed = 0; seed < 50; seed++) {
                add_pair(&samples, &dice, 600, repeats);
            }
            Estimate rate = estimate_grouped_rate(&samples);
            Estimate mean = estimate_mean(&samples);
            rates_held += rate.low < 0.6 && 0.6 < rate.high;
            means_held += mean.low < 0.6 && 0.6 < mean.high;
        }
        assert_in_range(rates_held / 20, 93, 97);
        assert_in_range(means_held / 20, 93, 97);
    }
}

// Of 1,000 tests of 0 against 50 Elo, which is a chance of 571 in a thousand.
static int tests_that_find_a_gain(uint64_t *dice, int chance, int repeats) {
    int found = 0;
    for (int trial = 0; trial < 1000; trial++) {
        Samples samples = {0};
        double evidence = 0;
        while (fabs(evidence) < log(0.95 / 0.05)) {
            add_pair(&samples, dice, chance, repeats);
            evidence = log_likelihood_ratio(&samples, 0.5, 0.571);
        }
        found += evidence > 0;
    }
    return found;
}

static void the_sequential_test_errs_about_once_in_twenty(void **state) {
    (void)state;
    uint64_t dice = 1;
    for (int repeats = 0; repeats <= 10; repeats += 10) {
        assert_in_range(tests_that_find_a_gain(&dice, 500, repeats), 25, 70);
        assert_in_range(tests_that_find_a_gain(&dice, 571, repeats), 930, 975);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rate_has_wilsons_interval),
        cmocka_unit_test(a_mean_has_students_interval),
        cmocka_unit_test(quantiles_interpolate),
        cmocka_unit_test(intervals_hold_the_truth_however_alike_a_pair_is),
        cmocka_unit_test(the_sequential_test_errs_about_once_in_twenty),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
