// Means, rates and quantiles, and how far they can be trusted.
#ifndef ARENA_STATISTICS_H
#define ARENA_STATISTICS_H

// A measured value with its 95% confidence interval. What too few samples cannot tell is NAN.
typedef struct {
    double value;
    double low;
    double high;
} Estimate;

typedef struct {
    int count;
    double sum;
    double sum_of_squares;
} Samples;

void samples_add(Samples *samples, double value);

// 0 for fewer than two.
double samples_variance(const Samples *samples);

// By Student's t.
Estimate estimate_mean(const Samples *samples);

// By Wilson's formula, which stays honest when every trial went the same way.
Estimate estimate_rate(int successes, int trials);

// Sorts the values, and gives the one that `fraction` of the others lie below, interpolating.
double quantile(double *values, int count, double fraction);

#endif
