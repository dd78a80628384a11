// What stays the same during a search: the board's shape, its walls and hazards, and the rules.
// Whatever the search would work out again and again is worked out once here.
#ifndef PILOT_CHAMPION_TERRAIN_H
#define PILOT_CHAMPION_TERRAIN_H

#include "base/numbers.h"
#include "ouro/hazard.h"
#include "pilot/champion/bitboard.h"

enum {
    NO_CELL = UINT16_MAX, // beyond the edge, or in a wall
    RINGS = 4,
};

typedef struct {
    uint16_t neighbours[OURO_DIRECTIONS];
    int16_t cost; // the health that a turn here takes; it is negative if that heals
    uint8_t x;
    uint8_t y;
    uint8_t ring; // how many of the terrain's `rings` hold it
} TerrainCell;

typedef struct {
    int width;
    int height;
    int area;
    bool wrap;
    bool has_map;
    bool snail_mode; // see OuroThinking
    bool keeps_tail; // this and the next three are the OURO_TRAIT_ bits of those names
    bool stacks;
    bool knockouts;
    bool longer_wins;
    bool respawn;
    int worst_cost;      // of the cells that a snake in full health survives
    int turns_to_shrink; // or 0 if no more hazards will come
    Bitboard ground;     // all but walls
    Bitboard open;       // nor hazards that kill at once
    // The first is the open cells with no hazard, and each other is the one before less its rim.
    Bitboard rings[RINGS];
    Bitboard black; // of a chessboard
    Bitboard edges[OURO_DIRECTIONS];
    TerrainCell cells[BITBOARD_CELLS];
} Terrain;

// The cells one step on from those of the set. Some may lie past the last row, where none is open.
static inline Bitboard stepped_within(const Terrain *terrain, Bitboard set, OuroDirection way) {
    int by = ouro_dx(way) ? 1 : terrain->width;
    Bitboard inside = ouro_dx(way) ? without(set, terrain->edges[way]) : set;
    return way == OURO_RIGHT || way == OURO_DOWN ? shifted_on(inside, by)
                                                 : shifted_back(inside, by);
}

// Those that the step takes over an edge that wraps.
static Bitboard stepped_over(const Terrain *terrain, Bitboard set, OuroDirection way) {
    int across = ouro_dx(way) ? terrain->width - 1 : terrain->area - terrain->width;
    return shifted_far(both(set, terrain->edges[way]),
                       way == OURO_RIGHT || way == OURO_DOWN ? -across : across);
}

static inline Bitboard stepped(const Terrain *terrain, Bitboard set, OuroDirection way) {
    Bitboard next = stepped_within(terrain, set, way);
    return terrain->wrap ? either(next, stepped_over(terrain, set, way)) : next;
}

static inline Bitboard around(const Terrain *terrain, Bitboard set) {
    Bitboard next = {0};
    for (OuroDirection way = 0; way < OURO_DIRECTIONS; way++) {
        next = either(next, stepped_within(terrain, set, way));
    }
    for (OuroDirection way = 0; way < OURO_DIRECTIONS && terrain->wrap; way++) {
        next = either(next, stepped_over(terrain, set, way));
    }
    return next;
}

// The cells of the set that have at most one neighbour in it.
static inline Bitboard dead_ends(const Terrain *terrain, Bitboard set) {
    Bitboard up = stepped(terrain, set, OURO_UP);
    Bitboard down = stepped(terrain, set, OURO_DOWN);
    Bitboard left = stepped(terrain, set, OURO_LEFT);
    Bitboard right = stepped(terrain, set, OURO_RIGHT);
    Bitboard straight = either(both(up, down), both(left, right));
    return without(set, either(straight, both(either(up, down), either(left, right))));
}

// How many of a cell's neighbours are in the set.
static inline int exits_of(const Terrain *terrain, int cell, const Bitboard *set) {
    int count = 0;
    for (OuroDirection way = 0; way < OURO_DIRECTIONS; way++) {
        int next = terrain->cells[cell].neighbours[way];
        count += next != NO_CELL && has_cell(set, next);
    }
    return count;
}

static inline int axis_distance(const Terrain *terrain, int from, int to, int side) {
    int direct = magnitude(from - to);
    return terrain->wrap ? smaller(direct, side - direct) : direct;
}

static inline int distance_across(const Terrain *terrain, int from, int to) {
    return axis_distance(terrain, terrain->cells[from].x, terrain->cells[to].x, terrain->width);
}

static inline int distance_along(const Terrain *terrain, int from, int to) {
    return axis_distance(terrain, terrain->cells[from].y, terrain->cells[to].y, terrain->height);
}

static inline int distance_between(const Terrain *terrain, int from, int to) {
    return distance_across(terrain, from, to) + distance_along(terrain, from, to);
}

// The engine numbers its cells with a frame around them, and the search without.
static inline uint16_t frameless_cell(const OuroGame *game, OuroCell cell) {
    return (uint16_t)(ouro_cell_y(game, cell) * game->rules.width + ouro_cell_x(game, cell));
}

static inline bool is_ground(const OuroGame *game, OuroCell cell) {
    return ouro_tile(game, cell) != OURO_TILE_EDGE && ouro_tile(game, cell) != OURO_TILE_WALL;
}

// The damage that a cell can still do when the snake in `seat` gets there.
static inline int damage_on_arrival(const Terrain *terrain, const OuroGame *game, int seat, int x,
                                    int y) {
    OuroCell head = game->snakes[seat].head;
    int layers = ouro_hazard_layers(game, ouro_cell_at(game, x, y));
    if (terrain->snail_mode) {
        int steps = axis_distance(terrain, ouro_cell_x(game, head), x, terrain->width) +
                    axis_distance(terrain, ouro_cell_y(game, head), y, terrain->height);
        layers = larger(0, layers - larger(0, steps - 1));
    }
    return layers * game->rules.hazard_damage;
}

static inline void read_terrain_cell(Terrain *terrain, const OuroGame *game, int seat, int x,
                                     int y) {
    OuroCell framed = ouro_cell_at(game, x, y);
    int cell = y * terrain->width + x;
    int damage = damage_on_arrival(terrain, game, seat, x, y);
    int cost = ouro_rules_have(&game->rules, OURO_TRAIT_HEALTH);
    cost = larger(-OURO_FULL_HEALTH, smaller(cost + damage, OURO_FULL_HEALTH));
    terrain->cells[cell] = (TerrainCell){.cost = (int16_t)cost, .x = (uint8_t)x, .y = (uint8_t)y};
    for (OuroDirection way = 0; way < OURO_DIRECTIONS; way++) {
        OuroCell next = ouro_neighbour(game, framed, way);
        terrain->cells[cell].neighbours[way] =
            is_ground(game, next) ? frameless_cell(game, next) : NO_CELL;
        if (game->tiles[framed + game->offsets[way]] == OURO_TILE_EDGE) {
            put_cell(&terrain->edges[way], cell);
        }
    }
    if ((x + y) % 2) {
        put_cell(&terrain->black, cell);
    }
    if (is_ground(game, framed)) {
        put_cell(&terrain->ground, cell);
    }
    if (is_ground(game, framed) && cost < OURO_FULL_HEALTH) {
        put_cell(&terrain->open, cell);
        terrain->worst_cost = larger(terrain->worst_cost, cost);
        if (damage <= 0) {
            put_cell(&terrain->rings[0], cell);
        }
    }
}

static inline void read_terrain(Terrain *terrain, const OuroGame *game, int seat, bool snail_mode) {
    const OuroRules *rules = &game->rules;
    *terrain = (Terrain){
        .width = rules->width,
        .height = rules->height,
        .area = rules->width * rules->height,
        .wrap = rules->wrap,
        .has_map = game->hazards.mapped,
        .snail_mode = snail_mode,
        .keeps_tail = ouro_rules_have(rules, OURO_TRAIT_KEEPS_TAIL),
        .stacks = ouro_rules_have(rules, OURO_TRAIT_STACKS),
        .knockouts = ouro_rules_have(rules, OURO_TRAIT_KNOCKOUTS),
        .longer_wins = ouro_rules_have(rules, OURO_TRAIT_LONGER_WINS),
        .respawn = rules->respawn,
        .turns_to_shrink = game->hazards.shrink_wait,
    };
    for (int y = 0; y < terrain->height; y++) {
        for (int x = 0; x < terrain->width; x++) {
            read_terrain_cell(terrain, game, seat, x, y);
        }
    }
    for (int ring = 1; ring < RINGS; ring++) {
        Bitboard outer = terrain->rings[ring - 1];
        terrain->rings[ring] = outer;
        for (OuroDirection way = 0; way < OURO_DIRECTIONS; way++) {
            terrain->rings[ring] = both(terrain->rings[ring], stepped(terrain, outer, way));
        }
    }
    for (int cell = 0; cell < terrain->area; cell++) {
        for (int ring = 0; ring < RINGS; ring++) {
            terrain->cells[cell].ring += has_cell(&terrain->rings[ring], cell);
        }
    }
}

#endif
