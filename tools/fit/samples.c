// Plays games and notes, for each food, what it cost and what the route left behind.
#include "samples.h"

#include "pilot/flood.h"
#include "pilot/state.h"

// How much further the food is than the mean free cell. This averages to nothing, so taking it off
// the steps removes much of their noise and adds no bias.
static float luck(const OuroMap *map, const OuroGame *game) {
    static OuroTrail trail;
    ouro_trail_read(&trail, game);
    OuroFlood flood;
    ouro_flood_begin(&flood, map, &trail);
    int free = flood.dry;
    int total = 0;
    do {
        total += flood.dry;
    } while (ouro_flood_step(&flood, map, &trail));
    return (float)ouro_flood_to_food(map, &trail) - (float)total / (float)free;
}

// The pilot has just planned, so that its trail ends at the food.
static Sample take_sample(OuroPilot *pilot, const OuroGame *game) {
    Sample sample = {.steps = (float)ouro_trail_steps(&pilot->trail) - luck(&pilot->map, game)};
    if (ouro_trail_length(&pilot->trail) < FIT_AREA) {
        int32_t features[OURO_FEATURES];
        ouro_measure_shape(&pilot->search.survey, &pilot->map, &pilot->trail, features);
        ouro_measure_reach(&pilot->map, &pilot->trail, features);
        for (int i = 0; i < OURO_FEATURES; i++) {
            sample.features[i] = (float)features[i] / OURO_FEATURE_UNIT;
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
