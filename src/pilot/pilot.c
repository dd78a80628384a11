// Plans a route to each food with the chosen strategy, and plays it out while the game follows.
#include "engine/board/snake.h"
#include "pilot/scout.h"
#include "pilot/state.h"
#include "pilot/survive.h"
#include "pilot/tour.h"

#include <string.h>

enum {
    TIDY_LAPS = 20,    // of its own length, that a snake taken over may spend on finding a tour
    PATIENT_LAPS = 20, // of the board, that it waits for a safe way to food before it takes any
};

size_t ouro_pilot_size(void) {
    return sizeof(OuroPilot);
}

void ouro_pilot_reset(OuroPilot *pilot, OuroStrategy strategy) {
    memset(pilot, 0, sizeof *pilot);
    pilot->strategy = strategy;
    pilot->search.weights = ouro_fitted_weights;
    pilot->search.effort = OURO_DEFAULT_EFFORT;
}

const char *ouro_strategy_name(OuroStrategy strategy) {
    static const char *const names[OURO_STRATEGY_COUNT] = {"lanes", "cycle", "shortcut", "tail"};
    return (unsigned)strategy < OURO_STRATEGY_COUNT ? names[strategy] : NULL;
}

static bool plan_by_tour(OuroPilot *pilot) {
    const OuroMap *map = &pilot->map;
    OuroTrail *trail = &pilot->trail;
    OuroCover *cover = &pilot->cover;
    if (pilot->strategy == OURO_STRATEGY_SHORTCUT && ouro_tour_cut_short(cover, map, trail)) {
        return true;
    }
    if (!ouro_cover_fit(cover, map, trail) || !ouro_tour_exists(cover, map, trail)) {
        return false;
    }
    if (pilot->strategy == OURO_STRATEGY_LANES) {
        ouro_search_route(&pilot->search, cover, map, trail, &pilot->random);
    } else {
        ouro_tour_follow(cover, map, trail);
    }
    return true;
}

static void plan(OuroPilot *pilot) {
    bool wants_tour = pilot->strategy != OURO_STRATEGY_TAIL && pilot->map.foods > 0;
    if (wants_tour && plan_by_tour(pilot)) {
        return;
    }
    bool tidying = wants_tour && pilot->tidy_steps > 0;
    int patience = PATIENT_LAPS * pilot->map.area;
    if (!tidying && ouro_survive_eat(&pilot->map, &pilot->trail, pilot->hunger > patience)) {
        return;
    }
    // With no plan the snake goes straight on, which ends a game that is going nowhere.
    if (pilot->hunger <= 2 * patience) {
        ouro_survive_wander(&pilot->map, &pilot->trail, &pilot->random);
    }
}

static OuroDirection planned_move(const OuroPilot *pilot, const OuroGame *game) {
    for (OuroDirection way = 0; way < OURO_DIRECTIONS && pilot->cursor <= pilot->trail.head;
         way++) {
        if (ouro_neighbour(game, pilot->snake.head, way) == pilot->trail.cells[pilot->cursor]) {
            return way;
        }
    }
    return pilot->snake.heading;
}

// Whether the game shows the remembered tiles, but for any food that has newly fallen.
static bool shows_tiles(const OuroPilot *pilot, const OuroGame *game, bool new_food) {
    if (!new_food) {
        return memcmp(pilot->tiles, game->tiles, (size_t)pilot->map.cell_count) == 0;
    }
    for (int cell = 0; cell < pilot->map.cell_count; cell++) {
        if (pilot->tiles[cell] != game->tiles[cell] &&
            (pilot->tiles[cell] != OURO_TILE_FREE || game->tiles[cell] != OURO_TILE_FOOD)) {
            return false;
        }
    }
    return true;
}

// Plays the latest move on the remembered tiles, and returns whether it ate.
static bool remember_move(OuroPilot *pilot, const OuroGame *game) {
    OuroDirection move = planned_move(pilot, game);
    OuroCell next = ouro_neighbour(game, pilot->snake.head, move);
    bool eats = pilot->tiles[next] == OURO_TILE_FOOD;
    if (!eats) {
        pilot->tiles[pilot->snake.tail] = OURO_TILE_FREE;
    }
    pilot->tiles[pilot->snake.head] = ouro_body_tile(0, move);
    pilot->tiles[next] = ouro_body_tile(0, move);
    pilot->cursor++;
    pilot->hunger = eats ? 0 : pilot->hunger + 1;
    pilot->tidy_steps -= pilot->tidy_steps > 0;
    return eats;
}

static void take_over(OuroPilot *pilot, const OuroGame *game) {
    pilot->random = 0;
    pilot->hunger = 0;
    pilot->tidy_steps = TIDY_LAPS * (game->snakes[0].length - OURO_START_LENGTH);
    ouro_cover_start(&pilot->cover, &pilot->map);
}

OuroDirection ouro_pilot_move(OuroPilot *pilot, const OuroGame *game) {
    bool too_short = game->snakes[0].length < OURO_START_LENGTH;
    if (game->listed && ouro_rules_seats(&game->rules) == 1 &&
        (too_short || !ouro_moves_are_plain(game))) {
        pilot->cursor = pilot->map.width = 0; // it has no plan, and will take over afresh
        OuroDirection move = ouro_scout_move(game, ~0U);
        return move == OURO_NO_INPUT ? game->snakes[0].heading : move;
    }
    if (too_short) {
        return OURO_NO_INPUT; // the apple of Reverse
    }
    bool familiar = pilot->map.width == game->rules.width &&
                    pilot->map.height == game->rules.height && pilot->map.wrap == game->rules.wrap;
    if (familiar && pilot->snake.head == game->snakes[0].head && shows_tiles(pilot, game, false)) {
        return planned_move(pilot, game); // asked again
    }
    bool ate = familiar && remember_move(pilot, game);
    bool followed = familiar && shows_tiles(pilot, game, ate);
    pilot->snake = game->snakes[0];
    if (!followed || ate || pilot->cursor > pilot->trail.head) {
        memcpy(pilot->tiles, game->tiles, (size_t)ouro_cell_count(game));
        ouro_map_read(&pilot->map, game);
        ouro_trail_read(&pilot->trail, game);
        if (!followed) {
            take_over(pilot, game);
        }
        plan(pilot);
        pilot->cursor = pilot->trail.start + 1;
    }
    return planned_move(pilot, game);
}

int ouro_pilot_plan(const OuroPilot *pilot, OuroCell *cells, int capacity) {
    int count = 0;
    for (; count < capacity && pilot->cursor > 0 && pilot->cursor + count <= pilot->trail.head;
         count++) {
        cells[count] = pilot->trail.cells[pilot->cursor + count];
    }
    return count;
}
