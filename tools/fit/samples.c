// Plays games and notes, for each food, what it cost and what the route left behind.
#include "samples.h"

#include "pilot/state.h"

// How much further the food is than the mean free cell. This averages to nothing, so taking it off
// the steps removes much of their noise and adds no bias.
static float luck(const OuroMap *map, const OuroGame *game) {
    static OuroTrail trail;
    ouro_trail_read(&trail, game);
    OuroFlood flood;
    ouro_flood_begin(&flood, map, &trail);
    float mean =
        1 + (float)ouro_flood_spread(&flood, map, &trail, OURO_MAX_TRAIL).dry / (float)flood.free;
    return (float)ouro_flood_to_food(map, &trail) - mean;
}

// The pilot never measures an outline feature by itself, but it is the cost under that one weight.
static float probe_outline(OuroPilot *pilot, int feature) {
    enum {
        WEIGHT = 1024
    }; // large, so that little is lost to rounding
    int32_t weights[OURO_FEATURES] = {0};
    weights[feature] = WEIGHT;
    ouro_outline_set_prices(&pilot->search.outline, &pilot->map, &pilot->trail, weights);
    return (float)ouro_outline_cost(&pilot->search.outline, &pilot->map, &pilot->trail) / WEIGHT;
}

// The pilot has just planned, so that its trail ends at the food.
static Sample take_sample(OuroPilot *pilot, const OuroGame *game) {
    Sample sample = {.steps = (float)ouro_trail_steps(&pilot->trail) - luck(&pilot->map, game)};
    if (ouro_trail_length(&pilot->trail) < FIT_AREA) {
        int32_t features[OURO_FEATURES];
        ouro_measure_spread(&pilot->search.survey, &pilot->map, &pilot->trail, features);
        OuroFlood flood;
        ouro_flood_begin(&flood, &pilot->map, &pilot->trail);
        for (int band = 0; band < OURO_BANDS; band++) {
            ouro_measure_reach(&flood, &pilot->map, &pilot->trail, band, features);
        }
        for (int i = 0; i < OURO_FEATURES; i++) {
            float feature = i < OURO_FIRST_OUTLINE ? (float)features[i] : probe_outline(pilot, i);
            sample.features[i] = feature / OURO_FEATURE_UNIT;
        }
    }
    return sample;
}

void sample_game(SampledGame *sampled, const OuroWeights *weights, int effort, bool wrap,
                 uint64_t seed) {
    OuroSetup setup = {.rules = ouro_default_rules(OURO_MODE_CLASSIC), .seed = seed};
    setup.rules.width = FIT_SIDE;
    setup.rules.height = FIT_SIDE;
    setup.rules.wrap = wrap;
    OuroGame game;
    ouro_game_start(&game, &setup);

    static OuroPilot pilot;
    ouro_pilot_reset(&pilot, OURO_STRATEGY_LANES);
    pilot.search.weights = *weights;
    pilot.search.effort = effort;
    for (bool planning = true; game.status == OURO_PLAYING;) {
        OuroDirection move = ouro_pilot_move(&pilot, &game);
        if (planning) {
            sampled->foods[game.score] = take_sample(&pilot, &game);
        }
        planning = ouro_game_step(&game, &move) & OURO_EVENT_ATE;
    }
}
