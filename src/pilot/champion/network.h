// The small neural network that tells, from a position's features, how likely a snake is to win.
//
// Each hidden unit is a weighted sum of the features, or 0 if that is negative. The answer is a
// weighted sum of the units. tools/champion finds the weights from its games against itself.
#ifndef PILOT_CHAMPION_NETWORK_H
#define PILOT_CHAMPION_NETWORK_H

// What is measured of the snake itself, and again of its nearest rival.
typedef enum {
    FEATURE_CELLS,
    FEATURE_FEW_CELLS, // the same, up to a small limit
    FEATURE_CELLS_AT_1,
    FEATURE_CELLS_AT_2,
    FEATURE_CELLS_AT_4,
    FEATURE_CELLS_AT_7,
    FEATURE_SAFE_CELLS,
    FEATURE_INNER_CELLS,
    FEATURE_CENTRAL_CELLS,
    FEATURE_FREED_CELLS, // that a body must leave first
    FEATURE_SQUARES,     // of two by two cells, which a corridor lacks
    FEATURE_DEAD_ENDS,
    FEATURE_COLOUR_GAP, // a snake steps on black and white by turns, so a surplus of one is useless
    FEATURE_FOODS,
    FEATURE_FOOD_DISTANCE,
    FEATURE_SAFETY_DISTANCE,
    FEATURE_SAFE_FOODS,
    FEATURE_SAFE_FOOD_DISTANCE,
    FEATURE_HEALTH,
    FEATURE_HUNGER,    // by how much its health falls short of a reserve, on the way to food
    FEATURE_OPENING,   // the steps until a tail makes way
    FEATURE_SHORTFALL, // of the cells in which to wait for that
    FEATURE_HAS_OWN_TAIL,
    FEATURE_HAS_OTHER_TAIL,
    FEATURE_RING, // how far its head is from an edge or a hazard
    FEATURE_AT_RIM,
    SNAKE_FEATURES
} SnakeFeature;

typedef enum {
    FEATURE_BIAS = 2 * SNAKE_FEATURES, // always 1
    FEATURE_LENGTH,
    FEATURE_LEAD, // in length, over the nearest rival
    FEATURE_SMALL_LEAD,
    FEATURE_LONGER,
    FEATURE_SHORTER,
    FEATURE_NEAR_AXIS, // the distance of the two heads, along each axis
    FEATURE_FAR_AXIS,
    FEATURE_BORDER, // between the two territories
    FEATURE_APART,
    FEATURE_SHARED_CELLS,
    FEATURE_STEPS,  // that it took to share out the board
    FEATURE_OTHERS, // the snakes beside these two
    FEATURE_OTHERS_LONGER,
    FEATURE_OTHERS_LEAD,
    FEATURE_OTHERS_DISTANCE,
    FEATURE_OTHERS_FEWEST_CELLS,
    FEATURE_TURNS_TO_SHRINK,
    FEATURE_SAFE_AREA,
    FEATURE_SIDE,
    FEATURE_WRAP,
    FEATURE_HEADS_TIE, // a meeting of heads kills both, whatever their lengths
    NETWORK_INPUTS
} PositionFeature;

// Games that are won in different ways have a network each.
typedef enum {
    NETWORK_DUEL,
    NETWORK_ROYALE, // two snakes in a royale
    NETWORK_CROWD,
    NETWORK_TRAILS, // tails stay
    NETWORK_MAPS,
    NETWORK_COUNT
} NetworkId;

enum {
    NETWORK_UNITS = 32,
    NETWORK_SCALE = 4096, // the weights are whole numbers, and this one stands for 1
    // A value is the logarithm of the odds of winning, times this. So 0 is an even game.
    VALUE_SCALE = 256,
};

typedef struct {
    float inputs[NETWORK_INPUTS][NETWORK_UNITS];
    float outputs[NETWORK_UNITS];
} ValueNetwork;

extern const ValueNetwork ouro_champion_networks[NETWORK_COUNT];

// The loops are unrolled so that the units stay in registers. The sums are taken in one order on
// every machine, so that they round alike.
static inline int network_value(const ValueNetwork *network, const float *features) {
    float units[NETWORK_UNITS] = {0};
    for (int input = 0; input < NETWORK_INPUTS; input++) {
#pragma GCC unroll 4
        for (int unit = 0; unit < NETWORK_UNITS; unit++) {
            units[unit] += network->inputs[input][unit] * features[input];
        }
    }
    int value = 0;
    for (int unit = 0; unit < NETWORK_UNITS; unit++) {
        float active = units[unit] > 0 ? units[unit] : 0;
        value += (int)(active * network->outputs[unit] / NETWORK_SCALE);
    }
    return value / (NETWORK_SCALE / VALUE_SCALE);
}

#endif
