// Confidence intervals and quantiles, against values worked out by the textbook formulas.
#include "arena/statistics.h"
#include "support/test.h"

#include <math.h>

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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rate_has_wilsons_interval),
        cmocka_unit_test(a_mean_has_students_interval),
        cmocka_unit_test(quantiles_interpolate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
