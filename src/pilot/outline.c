// The cost of the body's outline.
#include "pilot/outline.h"

enum {
    COUNT_UNIT = OURO_FEATURE_UNIT / 4, // the counts are large: this keeps all weights of one size
    HIDDEN_SIDES = 2,                   // by two cells that touch
};

static const int64_t UNKNOWN = INT64_MIN;

// The diagonal neighbours with the same exits as a cell, and with the same entries.
static OuroCell mate(const OuroMap *map, OuroCell cell, int which) {
    return which == 0 ? map->exits[map->exits[cell][0]][3] : map->exits[map->exits[cell][2]][1];
}

// The life of a body cell that is older than the one at `index`, and 0 for any other cell.
static int older_life(const OuroTrail *trail, OuroCell cell, int index) {
    unsigned behind = (unsigned)(trail->entered[cell] - trail->tail);
    return behind < (unsigned)(index - trail->tail) ? (int)behind + 1 : 0;
}

// The exit by which the snake came to the cell at an index.
static int exit_into(const OuroMap *map, const OuroTrail *trail, int index) {
    return index > 0 ? ouro_map_exit(map, trail->cells[index - 1], trail->cells[index]) : 0;
}

void ouro_outline_begin(OuroOutline *outline, const OuroMap *map, const OuroTrail *trail) {
    for (int index = 0; index <= trail->start; index++) {
        OuroCell cell = trail->cells[index];
        int exit = exit_into(map, trail, index);
        int8_t *counts = outline->counts[index];
        counts[OURO_OUTLINE_SIDES] = (int8_t)(OURO_DIRECTIONS - map->walls[cell]);
        counts[OURO_OUTLINE_WALLS] = (int8_t)map->walls[cell];
        counts[OURO_OUTLINE_TURNS] = (int8_t)(exit != exit_into(map, trail, index - 1));
        counts[OURO_OUTLINE_MATES] = 0;
        counts[OURO_OUTLINE_STRAYS] = (int8_t)(exit >= OURO_LANES);
        // A pair of cells lasts as long as the older one.
        for (int side = 0; side < OURO_DIRECTIONS; side++) {
            int life = older_life(trail, map->exits[cell][side], index);
            if (life > 0) {
                outline->counts[life - 1][OURO_OUTLINE_SIDES] -= HIDDEN_SIDES;
            }
        }
        for (int which = 0; which < OURO_LANES; which++) {
            int life = older_life(trail, mate(map, cell, which), index);
            if (life > 0) {
                outline->counts[life - 1][OURO_OUTLINE_MATES]++;
            }
        }
    }
}

void ouro_outline_set_prices(OuroOutline *outline, const OuroMap *map, const OuroTrail *trail,
                             const int32_t *weights) {
    for (int kind = 0; kind < OURO_OUTLINE_KINDS; kind++) {
        int32_t price = 0;
        int life = 0;
        for (int horizon = 0; horizon < OURO_HORIZONS; horizon++) {
            int begin = ouro_horizon(map, horizon);
            int end = ouro_horizon(map, horizon + 1);
            int32_t rise = weights[OURO_FIRST_OUTLINE + horizon * OURO_OUTLINE_KINDS + kind] *
                           COUNT_UNIT / (end - begin);
            for (; life < end && life <= trail->start + 2; life++, price += rise) {
                outline->prices[life][kind] = price;
            }
        }
        for (; life <= trail->start + 2; life++) {
            outline->prices[life][kind] = price;
        }
    }
    for (int tail = 0; tail <= trail->start; tail++) {
        outline->body_costs[tail] = UNKNOWN;
    }
}

static int64_t body_cost(OuroOutline *outline, const OuroTrail *trail) {
    if (trail->tail > trail->start) {
        return 0;
    }
    if (outline->body_costs[trail->tail] == UNKNOWN) {
        int64_t cost = 0;
        for (int index = trail->tail; index <= trail->start; index++) {
            const int32_t *prices = outline->prices[index - trail->tail + 1];
            int32_t cell_cost = 0;
#pragma GCC unroll 5
            for (int kind = 0; kind < OURO_OUTLINE_KINDS; kind++) {
                cell_cost += outline->counts[index][kind] * prices[kind];
            }
            cost += cell_cost;
        }
        outline->body_costs[trail->tail] = cost;
    }
    return outline->body_costs[trail->tail];
}

int64_t ouro_outline_cost(OuroOutline *outline, const OuroMap *map, const OuroTrail *trail) {
    int64_t cost = body_cost(outline, trail);
    int first = trail->tail > trail->start ? trail->tail : trail->start + 1;
    int last_exit = exit_into(map, trail, first - 1);
    for (int index = first; index <= trail->head; index++) {
        OuroCell cell = trail->cells[index];
        int exit = exit_into(map, trail, index);
        const int32_t *prices = outline->prices[index - trail->tail + 1];
        int32_t cell_cost = (OURO_DIRECTIONS - map->walls[cell]) * prices[OURO_OUTLINE_SIDES] +
                            map->walls[cell] * prices[OURO_OUTLINE_WALLS] +
                            (exit != last_exit) * prices[OURO_OUTLINE_TURNS] +
                            (exit >= OURO_LANES) * prices[OURO_OUTLINE_STRAYS];
#pragma GCC unroll 4
        for (int side = 0; side < OURO_DIRECTIONS; side++) {
            int life = older_life(trail, map->exits[cell][side], index);
            cell_cost -= HIDDEN_SIDES * outline->prices[life][OURO_OUTLINE_SIDES];
        }
#pragma GCC unroll 2
        for (int which = 0; which < OURO_LANES; which++) {
            int life = older_life(trail, mate(map, cell, which), index);
            cell_cost += outline->prices[life][OURO_OUTLINE_MATES];
        }
        cost += cell_cost;
        last_exit = exit;
    }
    return cost;
}
