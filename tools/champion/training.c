// Gradient descent with Adam, on the cross-entropy of the network's chances and the examples'.
#include "training.h"

#include "engine/board/random.h"

#include <math.h>

enum {
    BATCH = 256,
    HELD_OUT_ONE_IN = 20,
    HELD_OUT_RUN = 1000,      // neighbouring examples are alike, so they are held out together
    OUTPUTS = NETWORK_INPUTS, // the last row of a layout
};

static const float FIRST_RATE = 0.006F; // it falls to 0 by the end
static const float DECAY = 0.01F;       // pulls weights that no example needs toward 0

// A number for each weight.
typedef struct {
    float rows[NETWORK_INPUTS + 1][NETWORK_UNITS];
} WeightTable;

typedef struct {
    WeightTable weights;
    WeightTable gradient;
    WeightTable mean;        // of the recent gradients
    WeightTable mean_square; // likewise
} Trainer;

typedef struct {
    double mean[NETWORK_INPUTS];
    double scale[NETWORK_INPUTS];
} Scaling;

// Descent works best if every feature has a mean of 0 and a spread of 1. One that never varies
// becomes 0, but for the bias.
static Scaling standardise(FitExamples *examples) {
    Scaling scaling = {0};
    double squares[NETWORK_INPUTS] = {0};
    for (size_t i = 0; i < examples->count; i++) {
        for (int input = 0; input < NETWORK_INPUTS; input++) {
            double feature = examples->items[i].features[input];
            scaling.mean[input] += feature;
            squares[input] += feature * feature;
        }
    }
    for (int input = 0; input < NETWORK_INPUTS; input++) {
        double mean = scaling.mean[input] /= (double)examples->count;
        double variance = squares[input] / (double)examples->count - mean * mean;
        scaling.scale[input] = variance > 1e-6 ? 1 / sqrt(variance + 0.1) : 0;
    }
    scaling.mean[FEATURE_BIAS] = 0;
    scaling.scale[FEATURE_BIAS] = 1;
    for (size_t i = 0; i < examples->count; i++) {
        float *features = examples->items[i].features;
        for (int input = 0; input < NETWORK_INPUTS; input++) {
            features[input] =
                (float)((features[input] - scaling.mean[input]) * scaling.scale[input]);
        }
    }
    return scaling;
}

static float predict(const WeightTable *weights, const FitExample *example, float *units) {
    float sums[NETWORK_UNITS] = {0};
    for (int input = 0; input < NETWORK_INPUTS; input++) {
        for (int unit = 0; unit < NETWORK_UNITS; unit++) {
            sums[unit] += weights->rows[input][unit] * example->features[input];
        }
    }
    float value = 0;
    for (int unit = 0; unit < NETWORK_UNITS; unit++) {
        units[unit] = fmaxf(sums[unit], 0);
        value += units[unit] * weights->rows[OUTPUTS][unit];
    }
    return 1 / (1 + expf(-value));
}

static void add_gradient(Trainer *trainer, const FitExample *example) {
    float units[NETWORK_UNITS];
    float error = predict(&trainer->weights, example, units) - example->chance;
    float blames[NETWORK_UNITS];
    for (int unit = 0; unit < NETWORK_UNITS; unit++) {
        blames[unit] = units[unit] > 0 ? error * trainer->weights.rows[OUTPUTS][unit] : 0;
        trainer->gradient.rows[OUTPUTS][unit] += error * units[unit];
    }
    for (int input = 0; input < NETWORK_INPUTS; input++) {
        float feature = example->features[input];
        for (int unit = 0; unit < NETWORK_UNITS; unit++) {
            trainer->gradient.rows[input][unit] += feature * blames[unit];
        }
    }
}

// Each weight moves by about `rate`, in the direction that its recent gradients agree on.
static void descend(Trainer *trainer, float rate) {
    for (int row = 0; row <= OUTPUTS; row++) {
        for (int unit = 0; unit < NETWORK_UNITS; unit++) {
            float gradient = trainer->gradient.rows[row][unit];
            float *mean = &trainer->mean.rows[row][unit];
            float *mean_square = &trainer->mean_square.rows[row][unit];
            float *weight = &trainer->weights.rows[row][unit];
            *mean += 0.1F * (gradient - *mean);
            *mean_square += 0.01F * (gradient * gradient - *mean_square);
            *weight -= rate * (*mean / sqrtf(*mean_square + 1e-6F) + DECAY * *weight);
        }
    }
    trainer->gradient = (WeightTable){0};
}

static bool is_held_out(size_t index) {
    return index / HELD_OUT_RUN % HELD_OUT_ONE_IN == HELD_OUT_ONE_IN - 1;
}

static double surprise(double chance, double predicted) {
    return chance > 0 ? chance * log(chance / fmax(predicted, 1e-6)) : 0;
}

static double held_out_loss(const WeightTable *weights, const FitExamples *examples) {
    double sum = 0;
    size_t count = 0;
    for (size_t i = 0; i < examples->count; i++) {
        if (is_held_out(i)) {
            float units[NETWORK_UNITS];
            double chance = examples->items[i].chance;
            double predicted = predict(weights, &examples->items[i], units);
            sum += surprise(chance, predicted) + surprise(1 - chance, 1 - predicted);
            count++;
        }
    }
    return sum / (double)count;
}

// Gives whole weights for the features as the champion measures them.
static void round_weights(ValueNetwork *network, const WeightTable *weights,
                          const Scaling *scaling) {
    for (int unit = 0; unit < NETWORK_UNITS; unit++) {
        double shift = 0;
        for (int input = 0; input < NETWORK_INPUTS; input++) {
            double weight = NETWORK_SCALE * weights->rows[input][unit] * scaling->scale[input];
            network->inputs[input][unit] = (float)round(weight);
            shift += round(weight) * scaling->mean[input];
        }
        network->inputs[FEATURE_BIAS][unit] -= (float)round(shift);
        network->outputs[unit] = roundf(NETWORK_SCALE * weights->rows[OUTPUTS][unit]);
    }
}

double train_network(ValueNetwork *network, FitExamples *examples, int epochs) {
    Trainer trainer = {0};
    Scaling scaling = standardise(examples);
    uint64_t dice = 0;
    for (int row = 0; row <= OUTPUTS; row++) {
        for (int unit = 0; unit < NETWORK_UNITS; unit++) {
            trainer.weights.rows[row][unit] = (ouro_random_below(&dice, 201) - 100) / 800.0F;
        }
    }
    size_t batches = examples->count * (size_t)epochs / BATCH;
    for (size_t batch = 0; batch < batches; batch++) {
        FitExample drawn[BATCH];
        for (int count = 0; count < BATCH;) {
            size_t index = ouro_random_next(&dice) % examples->count;
            drawn[count] = examples->items[index];
            count += !is_held_out(index);
        }
        for (int i = 0; i < BATCH; i++) {
            add_gradient(&trainer, &drawn[i]);
        }
        descend(&trainer, FIRST_RATE * (1 - (float)batch / (float)batches));
    }
    round_weights(network, &trainer.weights, &scaling);
    return held_out_loss(&trainer.weights, examples);
}
