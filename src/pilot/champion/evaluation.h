// Judges a position without looking ahead: it measures the features, and asks a network.
#ifndef PILOT_CHAMPION_EVALUATION_H
#define PILOT_CHAMPION_EVALUATION_H

#include "pilot/champion/network.h"
#include "pilot/champion/territory.h"
#include "pilot/champion/values.h"

enum {
    USUAL_AREA = 11 * 11, // counts of cells are scaled to this board
    FEW_CELLS = 12,
    HEALTH_RESERVE = 25,
    LATEST_OPENING = 40,
    POINT_VALUE = 2 * VALUE_SCALE,
    FOOD_STEP_VALUE = VALUE_SCALE / 6,
};

static inline int within(int number, int limit) {
    return larger(-limit, smaller(number, limit));
}

static inline bool holds_tail(const SearchWorld *world, const SearchPosition *position,
                              const Territory *territory, int seat) {
    return has_cell(&territory->cells, world->trails[seat][position->snakes[seat].tail_at]);
}

static inline int food_distance_in(const SearchPosition *position, const Territory *territory) {
    return overlap(territory->cells, position->food) ? smaller(territory->food_distance, FAR) : FAR;
}

// Most features have a limit, so that a strange position still looks like those that were learned.
static inline void measure_snake(const SearchWorld *world, const SearchPosition *position,
                                 const Territory *own, int rival_seat, float *features) {
    const Terrain *terrain = &world->terrain;
    const SearchSnake *snake = &position->snakes[own->seat];
    float scale = (float)USUAL_AREA / (float)terrain->area;
    Bitboard pairs = both(own->cells, stepped(terrain, own->cells, OURO_LEFT));
    int black = count_of(both(own->cells, terrain->black));
    int food_distance = food_distance_in(position, own);
    int safety_distance = smaller(own->safety_distance, FAR / 2);
    int spare_health = snake->health - food_distance - safety_distance * (terrain->worst_cost - 1);
    int opening = terrain->keeps_tail ? 0 : steps_to_opening(world, position, own, LATEST_OPENING);
    Bitboard foods = both(own->cells, position->food);
    int safe_foods = count_of(both(foods, terrain->rings[0]));
    int ring = terrain->cells[snake->head].ring;

    features[FEATURE_CELLS] = own->count * scale;
    features[FEATURE_FEW_CELLS] = smaller(own->count, FEW_CELLS);
    features[FEATURE_CELLS_AT_1] = own->counts[1];
    features[FEATURE_CELLS_AT_2] = own->counts[2];
    features[FEATURE_CELLS_AT_4] = own->counts[4];
    features[FEATURE_CELLS_AT_7] = own->counts[7];
    features[FEATURE_SAFE_CELLS] = count_of(both(own->cells, terrain->rings[0])) * scale;
    features[FEATURE_INNER_CELLS] = count_of(both(own->cells, terrain->rings[1])) * scale;
    features[FEATURE_CENTRAL_CELLS] = count_of(both(own->cells, terrain->rings[3])) * scale;
    features[FEATURE_FREED_CELLS] = smaller(count_of(both(own->cells, position->bodies)), FAR);
    features[FEATURE_SQUARES] = count_of(both(pairs, stepped(terrain, pairs, OURO_UP))) * scale;
    features[FEATURE_DEAD_ENDS] = smaller(count_of(dead_ends(terrain, own->cells)), FAR);
    features[FEATURE_COLOUR_GAP] = smaller(magnitude(2 * black - own->count - 1), FAR);
    features[FEATURE_FOODS] = smaller(count_of(foods), FAR / 2);
    features[FEATURE_FOOD_DISTANCE] = food_distance;
    features[FEATURE_SAFETY_DISTANCE] = safety_distance;
    features[FEATURE_SAFE_FOODS] = smaller(safe_foods, FAR / 2);
    features[FEATURE_SAFE_FOOD_DISTANCE] = safe_foods ? smaller(own->safe_food_distance, FAR) : FAR;
    features[FEATURE_HEALTH] = snake->health;
    features[FEATURE_HUNGER] = HEALTH_RESERVE - within(spare_health, HEALTH_RESERVE);
    features[FEATURE_OPENING] = opening;
    features[FEATURE_SHORTFALL] = within(opening - own->count, FAR / 2);
    features[FEATURE_HAS_OWN_TAIL] = holds_tail(world, position, own, own->seat);
    features[FEATURE_HAS_OTHER_TAIL] = holds_tail(world, position, own, rival_seat);
    features[FEATURE_RING] = ring;
    features[FEATURE_AT_RIM] = ring <= 1;
}

static inline void measure_pair(const Terrain *terrain, const SearchPosition *position,
                                const Territory *own, const Territory *rival, float *features) {
    const SearchSnake *snake = &position->snakes[own->seat];
    const SearchSnake *other = &position->snakes[rival->seat];
    float scale = (float)USUAL_AREA / (float)terrain->area;
    int lead = terrain->longer_wins ? snake->length - other->length : 0;
    int across = distance_across(terrain, snake->head, other->head);
    int along = distance_along(terrain, snake->head, other->head);
    int border = count_of(both(around(terrain, own->cells), rival->cells));

    features[FEATURE_BIAS] = 1;
    features[FEATURE_LENGTH] = (snake->length + other->length) * scale;
    features[FEATURE_LEAD] = within(lead, FAR);
    features[FEATURE_SMALL_LEAD] = within(lead, 3);
    features[FEATURE_LONGER] = lead > 0;
    features[FEATURE_SHORTER] = lead < 0;
    features[FEATURE_NEAR_AXIS] = smaller(smaller(across, along), FAR / 2);
    features[FEATURE_FAR_AXIS] = smaller(larger(across, along), FAR / 2);
    features[FEATURE_BORDER] = smaller(border, FAR);
    features[FEATURE_APART] = border == 0;
    features[FEATURE_SHARED_CELLS] = count_of(both(own->cells, rival->cells)) * scale;
    features[FEATURE_TURNS_TO_SHRINK] =
        terrain->turns_to_shrink
            ? smaller(larger(terrain->turns_to_shrink - position->turn, 0), FAR)
            : FAR;
    features[FEATURE_SAFE_AREA] = count_of(terrain->rings[0]) * scale;
    features[FEATURE_SIDE] = smaller(terrain->width + terrain->height, 3 * FAR);
    features[FEATURE_WRAP] = terrain->wrap;
    features[FEATURE_HEADS_TIE] = !terrain->longer_wins;
}

static inline void measure_others(const Terrain *terrain, const SearchPosition *position,
                                  const Territory *territories, int rival_seat, float *features) {
    const SearchSnake *own = &position->snakes[OWN];
    int longer = 0;
    int lead = FAR;
    int distance = FAR;
    int fewest_cells = FEW_CELLS;
    for (int i = 0; i < position->living; i++) {
        const SearchSnake *other = &position->snakes[territories[i].seat];
        if (territories[i].seat != OWN && territories[i].seat != rival_seat) {
            longer += other->length >= own->length;
            lead = smaller(lead, own->length - other->length);
            distance = smaller(distance, distance_between(terrain, own->head, other->head));
            fewest_cells = smaller(fewest_cells, territories[i].count);
        }
    }
    features[FEATURE_OTHERS] = smaller(position->living - 2, 3);
    features[FEATURE_OTHERS_LONGER] = smaller(longer, 3);
    features[FEATURE_OTHERS_LEAD] = within(lead, FAR / 2);
    features[FEATURE_OTHERS_DISTANCE] = distance;
    features[FEATURE_OTHERS_FEWEST_CELLS] = fewest_cells;
}

// Fills in NETWORK_INPUTS features, and says which network they are for.
static inline NetworkId measure_features(const SearchWorld *world, const SearchPosition *position,
                                         float *features) {
    const Terrain *terrain = &world->terrain;
    Territory territories[OURO_SEAT_LIMIT];
    // Duels matter most, and are faster with code of their own.
    int steps = position->living == 2 ? share_board(world, position, 2, territories)
                                      : share_board(world, position, position->living, territories);
    int rival_seat = nearest_rival(world, position);
    const Territory *own = territories;
    const Territory *rival = territories;
    for (int i = 1; i < position->living; i++) {
        if (territories[i].seat == OWN) {
            own = &territories[i];
        }
        if (territories[i].seat == rival_seat) {
            rival = &territories[i];
        }
    }
    measure_snake(world, position, own, rival_seat, features);
    measure_snake(world, position, rival, OWN, features + SNAKE_FEATURES);
    measure_pair(terrain, position, own, rival, features);
    measure_others(terrain, position, territories, rival_seat, features);
    features[FEATURE_STEPS] = smaller(steps, 2 * FAR);
    if (terrain->keeps_tail) {
        return NETWORK_TRAILS;
    }
    if (terrain->has_map) {
        return NETWORK_MAPS;
    }
    if (position->living > 2) {
        return NETWORK_CROWD;
    }
    return terrain->worst_cost > 1 || terrain->turns_to_shrink ? NETWORK_ROYALE : NETWORK_DUEL;
}

// A snake with no rival has only to last, so it wants room and enough health, and not to grow.
// These weights are a plain guess, and are not fitted.
static inline int lone_value(const float *features) {
    return (int)(4 * features[FEATURE_CELLS] + 32 * features[FEATURE_HAS_OWN_TAIL] -
                 16 * features[FEATURE_HUNGER] - 32 * features[FEATURE_SHORTFALL] -
                 16 * features[FEATURE_LENGTH]);
}

// With respawn it is points that win: those since the search's `root`, and the food to come.
static inline int points_value(const SearchPosition *root, const SearchPosition *position,
                               const float *features) {
    int meals = position->snakes[OWN].length - root->snakes[OWN].length;
    int knockouts = root->living - position->living;
    return POINT_VALUE * (meals * OURO_FOOD_POINTS + knockouts * OURO_KNOCKOUT_POINTS) -
           FOOD_STEP_VALUE * (int)features[FEATURE_FOOD_DISTANCE];
}

static inline int evaluate(const SearchWorld *world, const SearchPosition *root,
                           const SearchPosition *position) {
    float features[NETWORK_INPUTS];
    NetworkId id = measure_features(world, position, features);
    int value = position->living > 1 ? network_value(&ouro_champion_networks[id], features)
                                     : lone_value(features);
    if (world->terrain.respawn) {
        value += points_value(root, position, features);
    }
    return within(value, JUDGED_LIMIT);
}

#endif
