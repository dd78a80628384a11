// Games flown by the autopilot, for its tests.
#include "support/flight.h"

#include "support/test.h"

OuroGame flight_start(int width, int height, bool wrap, uint64_t seed) {
    OuroSetup setup = {.rules = ouro_default_rules(OURO_MODE_CLASSIC), .seed = seed};
    setup.rules.width = (uint8_t)width;
    setup.rules.height = (uint8_t)height;
    setup.rules.wrap = wrap;
    OuroGame game = {0};
    assert_int_equal(ouro_game_start(&game, &setup), OURO_OK);
    return game;
}

OuroPilot *flight_pilot(OuroStrategy strategy) {
    static OuroPilot pilot;
    ouro_pilot_reset(&pilot, strategy);
    pilot.search.effort = 1;
    return &pilot;
}

unsigned flight_step(OuroPilot *pilot, OuroGame *game) {
    OuroDirection inputs[OURO_SEAT_LIMIT] = {ouro_pilot_move(pilot, game), OURO_NO_INPUT};
    assert_in_range(inputs[0], OURO_UP, OURO_LEFT);
    return ouro_game_step(game, inputs);
}

void flight_until(OuroPilot *pilot, OuroGame *game, int length) {
    enum {
        MOST_LAPS = 100
    };
    for (int hunger = 0; game->status == OURO_PLAYING && game->snakes[0].length < length;) {
        hunger = flight_step(pilot, game) & OURO_EVENT_ATE ? 0 : hunger + 1;
        assert_true(hunger < MOST_LAPS * game->rules.width * game->rules.height);
    }
}

void flight_place_food(OuroGame *game, OuroCell cell) {
    for (int other = 0; other < ouro_cell_count(game); other++) {
        if (game->tiles[other] == OURO_TILE_FOOD) {
            game->tiles[other] = OURO_TILE_FREE;
        }
    }
    assert_int_equal(game->tiles[cell], OURO_TILE_FREE);
    game->tiles[cell] = OURO_TILE_FOOD;
}
