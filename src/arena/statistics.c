// The formulas behind confidence intervals and quantiles.
#include "arena/statistics.h"

#include <math.h>
#include <stdlib.h>

// 95% of a normal distribution lies within this many standard deviations of its mean.
static const double NORMAL_95 = 1.96;

void samples_add(Samples *samples, double value) {
    samples->count++;
    samples->sum += value;
    samples->sum_of_squares += value * value;
}

double samples_variance(const Samples *samples) {
    if (samples->count < 2) {
        return 0;
    }
    double mean = samples->sum / samples->count;
    return fmax(0, samples->sum_of_squares - mean * samples->sum) / (samples->count - 1);
}

// Past the table, the first settings of Fisher's series are right to within 0.005.
static double student_95(int freedom) {
    static const double table[] = {12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306};
    if (freedom <= (int)(sizeof table / sizeof *table)) {
        return table[freedom - 1];
    }
    return NORMAL_95 + 2.372 / freedom + 2.823 / freedom / freedom;
}

Estimate estimate_mean(const Samples *samples) {
    int count = samples->count;
    double mean = count > 0 ? samples->sum / count : NAN;
    if (count < 2) {
        return (Estimate){mean, NAN, NAN};
    }
    double margin = student_95(count - 1) * sqrt(samples_variance(samples) / count);
    return (Estimate){mean, mean - margin, mean + margin};
}

Estimate estimate_rate(int successes, int trials) {
    if (trials == 0) {
        return (Estimate){NAN, NAN, NAN};
    }
    double rate = (double)successes / trials;
    double squared = NORMAL_95 * NORMAL_95;
    double middle = (successes + squared / 2) / (trials + squared);
    double margin = NORMAL_95 * sqrt(successes * (1 - rate) + squared / 4) / (trials + squared);
    return (Estimate){rate, fmax(0, middle - margin), fmin(1, middle + margin)};
}

static int compare(const void *a, const void *b) {
    double difference = *(const double *)a - *(const double *)b;
    return (difference > 0) - (difference < 0);
}

double quantile(double *values, int count, double fraction) {
    qsort(values, (size_t)count, sizeof *values, compare);
    double place = fraction * (count - 1);
    double below = values[(int)floor(place)];
    return below + (place - floor(place)) * (values[(int)ceil(place)] - below);
}
