// The formulas behind confidence intervals and quantiles.
#include "arena/statistics.h"

#include <math.h>
#include <stdlib.h>

// 95% of a normal distribution lies within this many standard deviations of its mean.
static const double NORMAL_95 = 1.96;

// A few groups that happen to be alike would seem to leave no doubt. So the spread of values from 0
// to 1 is judged as if there were two more groups, one all 0 and one all 1.
static const double IMAGINED_GROUPS = 2;
static const double WIDEST_VARIANCE = 0.25;

void samples_add_to_group(Samples *samples, int group, double value) {
    if (samples->count == 0 || group != samples->last_group) {
        samples->groups++;
        samples->last_group = group;
        samples->last_size = 0;
        samples->last_sum = 0;
    }
    double old_sum = samples->last_sum;
    double old_size = samples->last_size;
    double sum = samples->last_sum += value;
    double size = ++samples->last_size;
    samples->sum_of_squares += sum * sum - old_sum * old_sum;
    samples->sum_of_products += sum * size - old_sum * old_size;
    samples->sum_of_squared_sizes += size * size - old_size * old_size;
    samples->count++;
    samples->sum += value;
}

void samples_add(Samples *samples, double value) {
    samples_add_to_group(samples, samples->count, value);
}

// The squares of how far each group's sum is from what the mean would make it, added up.
static double scatter_of(const Samples *samples) {
    double mean = samples->sum / samples->count;
    return fmax(0, samples->sum_of_squares - 2 * mean * samples->sum_of_products +
                       mean * mean * samples->sum_of_squared_sizes);
}

double samples_variance(const Samples *samples) {
    return samples->count < 2 ? 0 : scatter_of(samples) / (samples->count - 1);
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
    int groups = samples->groups;
    double mean = groups > 0 ? samples->sum / samples->count : NAN;
    if (groups < 2) {
        return (Estimate){mean, NAN, NAN};
    }
    double deviation = sqrt(scatter_of(samples) * groups / (groups - 1)) / samples->count;
    double margin = student_95(groups - 1) * deviation;
    return (Estimate){mean, mean - margin, mean + margin};
}

static Estimate wilson_interval(double rate, double trials) {
    double squared = NORMAL_95 * NORMAL_95;
    double middle = (rate * trials + squared / 2) / (trials + squared);
    double margin = NORMAL_95 * sqrt(trials * rate * (1 - rate) + squared / 4) / (trials + squared);
    return (Estimate){rate, fmax(0, middle - margin), fmin(1, middle + margin)};
}

Estimate estimate_rate(int successes, int trials) {
    return trials > 0 ? wilson_interval((double)successes / trials, trials)
                      : (Estimate){NAN, NAN, NAN};
}

// Groups that scatter twice as much as separate trials would are worth half as many trials.
Estimate estimate_grouped_rate(const Samples *samples) {
    if (samples->count == 0) {
        return (Estimate){NAN, NAN, NAN};
    }
    double rate = samples->sum / samples->count;
    double size = (double)samples->count / samples->groups;
    double imagined = IMAGINED_GROUPS * WIDEST_VARIANCE * size;
    double found = scatter_of(samples) + imagined * size;
    double if_separate = samples->count * rate * (1 - rate) + imagined;
    return wilson_interval(rate, samples->count * if_separate / found);
}

// The groups' means are taken to be normal, with the spread that they have shown.
double log_likelihood_ratio(const Samples *samples, double low, double high) {
    double mean = samples->sum / samples->count;
    double size = (double)samples->count / samples->groups;
    double variance = (scatter_of(samples) / (size * size) + IMAGINED_GROUPS * WIDEST_VARIANCE) /
                      (samples->groups + IMAGINED_GROUPS);
    return samples->groups * (high - low) * (2 * mean - low - high) / (2 * variance);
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
