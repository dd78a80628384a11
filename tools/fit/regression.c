// Least-squares temporal-difference learning, with one ridge regression for each phase of the game.
#include "regression.h"

#include <math.h>
#include <string.h>

enum {
    PASSES = 6
}; // the targets depend on the weights, so the regression is repeated

static const double DISCOUNT = 0.95;    // of each food's steps against those of the one before
static const double LAMBDA = 0.7;       // the trust in what happened next, against the prediction
static const double RIDGE = 1000;       // the pull toward the guess
static const double PHASE_REACH = 1.25; // how many phases away a sample still counts
static const double STRIDE = 0.5;       // the pilot exploits a fit's errors, so go only part way

// The normal equations of one regression, with the right-hand side as the last column.
typedef struct {
    double rows[OURO_FEATURES][OURO_FEATURES + 1];
} Equations;

Weights guessed_weights(void) {
    Weights guess = {0};
    for (int phase = 0; phase < OURO_PHASES; phase++) {
        double *weights = guess.of[phase];
        for (int band = 0; band < OURO_BANDS; band++) {
            weights[band * OURO_REACH_KINDS + OURO_REACH_DRY] = 1.2;
        }
        for (int horizon = 0; horizon < OURO_HORIZONS; horizon++) {
            double *outline = &weights[OURO_FIRST_OUTLINE + horizon * OURO_OUTLINE_KINDS];
            outline[OURO_OUTLINE_SIDES] = 0.3;
            outline[OURO_OUTLINE_STRAYS] = phase < 2 ? 2 : 6;
        }
    }
    return guess;
}

// The phase in which the route to a food is planned, with its fraction.
static double phase_of(int food) {
    return (double)(food + OURO_START_LENGTH) * (OURO_PHASES - 1) / FIT_AREA;
}

// Each food is compared only with the same food of other games.
static void find_means(SampledGame *means, const SampledGame *games, int count) {
    memset(means, 0, sizeof *means);
    for (int game = 0; game < count; game++) {
        for (int food = 0; food < FIT_FOODS; food++) {
            const Sample *sample = &games[game].foods[food];
            means->foods[food].steps += sample->steps / (float)count;
            for (int i = 0; i < OURO_FEATURES; i++) {
                means->foods[food].features[i] += sample->features[i] / (float)count;
            }
        }
    }
}

static double predict(const Weights *weights, int food, const double *features) {
    int phase = (int)phase_of(food);
    double share = phase_of(food) - phase;
    double steps = 0;
    for (int i = 0; i < OURO_FEATURES; i++) {
        steps +=
            features[i] * (weights->of[phase][i] * (1 - share) + weights->of[phase + 1][i] * share);
    }
    return steps;
}

// Adds a game to each food's equations. The left-hand sides are the same in every pass.
static void add_game(Equations *by_food, const SampledGame *game, const SampledGame *means,
                     const Weights *weights, bool first_pass) {
    double later_steps = 0;
    for (int food = FIT_FOODS - 1; food >= 0; food--) {
        double features[OURO_FEATURES];
        for (int i = 0; i < OURO_FEATURES; i++) {
            features[i] = game->foods[food].features[i] - means->foods[food].features[i];
        }
        for (int i = 0; i < OURO_FEATURES; i++) {
            for (int j = 0; j < OURO_FEATURES && first_pass; j++) {
                by_food[food].rows[i][j] += features[i] * features[j];
            }
            by_food[food].rows[i][OURO_FEATURES] += features[i] * later_steps;
        }
        double outlook = LAMBDA * later_steps + (1 - LAMBDA) * predict(weights, food, features);
        later_steps = game->foods[food].steps - means->foods[food].steps + DISCOUNT * outlook;
    }
}

// Gauss-Jordan elimination. The ridge makes the matrix positive definite, so it needs no pivoting.
static void solve(Equations *equations, double *solution) {
    for (int pivot = 0; pivot < OURO_FEATURES; pivot++) {
        for (int row = 0; row < OURO_FEATURES; row++) {
            double factor = equations->rows[row][pivot] / equations->rows[pivot][pivot];
            for (int column = 0; column <= OURO_FEATURES && row != pivot; column++) {
                equations->rows[row][column] -= factor * equations->rows[pivot][column];
            }
        }
    }
    for (int i = 0; i < OURO_FEATURES; i++) {
        solution[i] = equations->rows[i][OURO_FEATURES] / equations->rows[i][i];
    }
}

static void fit_phase(Weights *fit, int phase, const Equations *by_food) {
    Weights guess = guessed_weights();
    Equations sum = {0};
    for (int i = 0; i < OURO_FEATURES; i++) {
        sum.rows[i][i] = RIDGE;
        sum.rows[i][OURO_FEATURES] = RIDGE * guess.of[phase][i];
    }
    for (int food = 0; food < FIT_FOODS; food++) {
        double nearness = 1 - fabs(phase_of(food) - phase) / PHASE_REACH;
        for (int i = 0; i < OURO_FEATURES && nearness > 0; i++) {
            for (int j = 0; j <= OURO_FEATURES; j++) {
                sum.rows[i][j] += nearness * by_food[food].rows[i][j];
            }
        }
    }
    solve(&sum, fit->of[phase]);
}

void refit(Weights *weights, const SampledGame *games, int count) {
    static SampledGame means;
    static Equations by_food[FIT_FOODS];
    find_means(&means, games, count);
    memset(by_food, 0, sizeof by_food);
    Weights fit = *weights;
    for (int pass = 0; pass < PASSES; pass++) {
        for (int food = 0; food < FIT_FOODS; food++) {
            for (int i = 0; i < OURO_FEATURES; i++) {
                by_food[food].rows[i][OURO_FEATURES] = 0;
            }
        }
        for (int game = 0; game < count; game++) {
            add_game(by_food, &games[game], &means, &fit, pass == 0);
        }
        for (int phase = 0; phase < OURO_PHASES; phase++) {
            fit_phase(&fit, phase, by_food);
        }
    }
    for (int phase = 0; phase < OURO_PHASES; phase++) {
        for (int i = 0; i < OURO_FEATURES; i++) {
            weights->of[phase][i] += STRIDE * (fit.of[phase][i] - weights->of[phase][i]);
        }
    }
}
