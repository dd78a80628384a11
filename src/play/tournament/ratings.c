// Finds the strengths that make the results most likely. This is the Bradley-Terry model: the log
// of the odds that one bot beats another is the difference of their strengths. Newton's method
// climbs to the best fit in a few steps, and how sharp that peak is gives the intervals.
#include "play/tournament/ratings.h"

#include <math.h>
#include <string.h>

enum {
    MAX_STEPS = 100,
    SQUARINGS = 12,
};

static const double ELO_PER_STRENGTH = 173.7177927613; // 400 / ln 10

// What is assumed before any game: 500 Elo. Without it, a bot that never loses would have no
// finite rating.
static const double PRIOR_DEVIATION = 2.8782313662426;

static const double CLOSE_ENOUGH = 1e-7;

// 95% of a normal distribution lies within this many standard deviations of its mean.
static const double NORMAL_95 = 1.96;

typedef struct {
    double strengths[TOURNAMENT_MAX_BOTS]; // so far
    double slopes[TOURNAMENT_MAX_BOTS];    // of the log of the likelihood there
} Fit;

// The page's WebAssembly has no exp(). Four terms of its series are enough for a tiny x, and each
// squaring then doubles the x.
static double exponential(double x) {
    double tiny = x / (1 << SQUARINGS);
    double value = 1 + tiny * (1 + tiny / 2 * (1 + tiny / 3 * (1 + tiny / 4)));
    for (int i = 0; i < SQUARINGS; i++) {
        value *= value;
    }
    return value;
}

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

// Sets the slopes, and leaves the inverse of the curvature in the matrix.
static void measure(Ratings *ratings, Fit *fit) {
    int count = ratings->bot_count;
    double prior = 1 / (PRIOR_DEVIATION * PRIOR_DEVIATION);
    // One bot's results against the others in a game rise and fall together. Among equal bots their
    // sum varies (field + 1) / 3 times as much as that of separate games would.
    double weight = 3.0 / (ratings->field + 1);
    for (int a = 0; a < count; a++) {
        double *curvatures = &ratings->matrix[a * count];
        double own_curvature = prior;
        fit->slopes[a] = -prior * fit->strengths[a];
        for (int b = 0; b < count; b++) {
            HeadToHead record = ratings_record(ratings, a, b);
            double won = weight * (record.ahead + record.level / 2.0);
            double played = weight * (record.ahead + record.level + record.behind);
            double chance = 1 / (1 + exponential(fit->strengths[b] - fit->strengths[a]));
            fit->slopes[a] += won - played * chance;
            curvatures[b] = -played * chance * (1 - chance);
            own_curvature -= curvatures[b];
        }
        curvatures[a] = own_curvature;
    }
    invert(ratings->matrix, count);
}

// Takes one of Newton's steps, and returns whether any strength moved.
static bool improve(Ratings *ratings, Fit *fit) {
    int count = ratings->bot_count;
    bool has_moved = false;
    measure(ratings, fit);
    for (int a = 0; a < count; a++) {
        double change = 0;
        for (int b = 0; b < count; b++) {
            change += ratings->matrix[a * count + b] * fit->slopes[b];
        }
        fit->strengths[a] += change;
        has_moved |= fabs(change) > CLOSE_ENOUGH;
    }
    return has_moved;
}

static int elo_of(double strength) {
    return (int)floor(MEAN_RATING + ELO_PER_STRENGTH * strength + 0.5);
}

static void rank_bots(Ratings *ratings) {
    for (int bot = 0; bot < ratings->bot_count; bot++) {
        int better = 0;
        int equal_before = 0;
        for (int other = 0; other < ratings->bot_count; other++) {
            better += ratings->of[other].elo > ratings->of[bot].elo;
            equal_before += ratings->of[other].elo == ratings->of[bot].elo && other < bot;
        }
        ratings->of[bot].rank = better + 1;
        ratings->best_first[better + equal_before] = bot;
    }
}

void ratings_start(Ratings *ratings, int bot_count, int field) {
    ratings->bot_count = bot_count;
    ratings->field = field;
    memset(ratings->records, 0, sizeof(HeadToHead) * bot_count * bot_count);
}

void ratings_add(Ratings *ratings, const Placing *placings) {
    const Placing *end = placings + ratings->field;
    for (const Placing *own = placings; own < end; own++) {
        HeadToHead *row = &ratings->records[own->bot * ratings->bot_count];
        for (const Placing *other = placings; other < end; other++) {
            row[other->bot].ahead += own->merit > other->merit;
            row[other->bot].level += own->merit == other->merit && other != own;
            row[other->bot].behind += own->merit < other->merit;
        }
    }
}

void ratings_fit(Ratings *ratings) {
    int count = ratings->bot_count;
    Fit fit = {0};
    bool has_moved = true;
    for (int step = 0; step < MAX_STEPS && has_moved; step++) {
        has_moved = improve(ratings, &fit);
    }
    // The games say nothing of the mean, which is fixed, so its share of the doubt is taken off.
    double variance_of_mean = PRIOR_DEVIATION * PRIOR_DEVIATION / count;
    for (int bot = 0; bot < count; bot++) {
        double strength = fit.strengths[bot];
        double margin = NORMAL_95 * sqrt(ratings->matrix[bot * count + bot] - variance_of_mean);
        ratings->of[bot] = (Rating){.elo = elo_of(strength),
                                    .low = elo_of(strength - margin),
                                    .high = elo_of(strength + margin)};
    }
    rank_bots(ratings);
}
