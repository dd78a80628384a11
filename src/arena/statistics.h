// Means, rates and quantiles, and how far they can be trusted.
#ifndef ARENA_STATISTICS_H
#define ARENA_STATISTICS_H

// A measured value with its 95% confidence interval. What too few samples cannot tell is NAN.
typedef struct {
    double value;
    double low;
    double high;
} Estimate;

// Values come in groups, such as the games of one seed. Those of a group may rise and fall
// together, so it is the groups that count as evidence. Starts as all zeroes.
typedef struct {
    int count;
    double sum;
    int groups;
    double sum_of_squares;  // of the groups' sums
    double sum_of_products; // of each group's sum and size
    double sum_of_squared_sizes;
    int last_group;
    int last_size;
    double last_sum;
} Samples;

// The values of a group must come one after another.
void samples_add_to_group(Samples *samples, int group, double value);

// As a group of its own.
void samples_add(Samples *samples, double value);

// For groups of one. It is 0 for fewer than two.
double samples_variance(const Samples *samples);

// By Student's t.
Estimate estimate_mean(const Samples *samples);

// By Wilson's formula, which stays honest when every trial went the same way.
Estimate estimate_rate(int successes, int trials);

// The same for values that are 0 or 1, and come in groups.
Estimate estimate_grouped_rate(const Samples *samples);

// For values from 0 to 1: the log of how much likelier they are if their true mean is `high` than
// if it is `low`.
double log_likelihood_ratio(const Samples *samples, double low, double high);

// Sorts the values, and gives the one that `fraction` of the others lie below, interpolating.
double quantile(double *values, int count, double fraction);

#endif
