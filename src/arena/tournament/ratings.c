// Fits the Bradley-Terry model by Newton's method. A strength is a rating in natural units: the
// log of the odds that one bot beats another is the difference of their strengths.
#include "arena/tournament/ratings.h"

#include "os/fail.h"

#include <math.h>
#include <stdlib.h>

enum {
    MAX_STEPS = 100,
};

static const double ELO_PER_STRENGTH = 400 / M_LN10;

// What is assumed before any game. Without it, a bot that never loses would have no finite rating.
static const double PRIOR_DEVIATION = 500 / (400 / M_LN10);

static const double CLOSE_ENOUGH = 1e-7;

typedef struct {
    const double *points;
    int count;
    double weight;      // of each point
    double *strengths;  // so far
    double *slopes;     // of the log of the likelihood there
    double *covariance; // the inverse of its curvature
} Fit;

// Gauss-Jordan elimination in place. A positive definite matrix needs no choice of pivots.
static void invert(double *matrix, int size) {
    for (int pivot = 0; pivot < size; pivot++) {
        double *pivot_row = &matrix[pivot * size];
        double scale = 1 / pivot_row[pivot];
        pivot_row[pivot] = 1;
        for (int column = 0; column < size; column++) {
            pivot_row[column] *= scale;
        }
        for (double *row = matrix; row < matrix + size * size; row += size) {
            if (row != pivot_row) {
                double factor = row[pivot];
                row[pivot] = 0;
                for (int column = 0; column < size; column++) {
                    row[column] -= factor * pivot_row[column];
                }
            }
        }
    }
}

static void measure(Fit *fit) {
    int count = fit->count;
    double prior = 1 / (PRIOR_DEVIATION * PRIOR_DEVIATION);
    for (int a = 0; a < count; a++) {
        double *curvatures = &fit->covariance[a * count];
        double own_curvature = prior;
        fit->slopes[a] = -prior * fit->strengths[a];
        for (int b = 0; b < count; b++) {
            double won = fit->weight * fit->points[a * count + b];
            double played = won + fit->weight * fit->points[b * count + a];
            double chance = 1 / (1 + exp(fit->strengths[b] - fit->strengths[a]));
            fit->slopes[a] += won - played * chance;
            curvatures[b] = -played * chance * (1 - chance);
            own_curvature -= curvatures[b];
        }
        curvatures[a] = own_curvature;
    }
    invert(fit->covariance, count);
}

// Returns the largest change.
static double improve(Fit *fit) {
    double largest = 0;
    for (int a = 0; a < fit->count; a++) {
        double change = 0;
        for (int b = 0; b < fit->count; b++) {
            change += fit->covariance[a * fit->count + b] * fit->slopes[b];
        }
        fit->strengths[a] += change;
        largest = fmax(largest, fabs(change));
    }
    return largest;
}

void ratings_fit(const double *points, int count, int field, Estimate *ratings) {
    // One bot's results against the others in a game rise and fall together. Among equal bots their
    // sum varies (field + 1) / 3 times as much as that of separate games would.
    Fit fit = {.points = points,
               .count = count,
               .weight = 3.0 / (field + 1),
               .strengths = allocate((size_t)count, sizeof(double)),
               .slopes = allocate((size_t)count, sizeof(double)),
               .covariance = allocate((size_t)count * (size_t)count, sizeof(double))};
    double change = INFINITY;
    for (int step = 0; step < MAX_STEPS && change > CLOSE_ENOUGH; step++) {
        measure(&fit);
        change = improve(&fit);
    }
    // The games say nothing of the mean, which is fixed, so its share of the doubt is taken off.
    double variance_of_mean = PRIOR_DEVIATION * PRIOR_DEVIATION / count;
    for (int bot = 0; bot < count; bot++) {
        double variance = fit.covariance[bot * count + bot] - variance_of_mean;
        ratings[bot] = estimate_normal(MEAN_RATING + ELO_PER_STRENGTH * fit.strengths[bot],
                                       ELO_PER_STRENGTH * sqrt(variance));
    }
    free(fit.strengths);
    free(fit.slopes);
    free(fit.covariance);
}
