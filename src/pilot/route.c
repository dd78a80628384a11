// Invents routes to the food. A variation follows the route in hand as far as some fork, takes a
// detour, and then heads for the food, or back onto the old route should it meet that.
#include "pilot/route.h"

#include "base/numbers.h"
#include "engine/board/random.h"
#include "pilot/flood.h"

#include <string.h>

enum {
    FAR = OURO_MAX_AREA,
    SHORT_SNAKE = 100,   // up to this length, straying from the lanes pays
    STRAY_PERCENT = 40,  // of variations, where they may stray
    REJOIN_PERCENT = 75, // of variations
    LONGEST_DETOUR = 32,
    MOST_EXTRA_STEPS = 36,
    HUGGED_LIFE = 40, // a body cell that goes sooner is not worth hugging
};

// How a walk picks between cells that are equally good.
typedef enum {
    RANDOM,
    STRAIGHT,
    HUGGING,
    ROWS_FIRST,
    COLUMNS_FIRST,
    HABITS
} Habit;

// A cell's cost adds these up. Distance to the food outweighs habit, and habit outweighs chance.
enum {
    CHANCE = 8,
    HABIT = CHANCE,
    STRAY_COST = 2 * HABIT,
    DISTANCE = OURO_DIRECTIONS * HABIT,
    CLOSED = 1 << 30,
};

typedef struct {
    const uint16_t *guide;
    int haste; // the cost of a step further from the food: none during the detour
    int stray_cost;
    Habit habit;
    bool strays;
    OuroCell shunned;
} Walk;

void ouro_route_save(OuroRoute *route, const OuroTrail *trail) {
    route->steps = ouro_trail_steps(trail);
    memcpy(route->cells, &trail->cells[trail->start + 1], (size_t)route->steps * sizeof(OuroCell));
}

void ouro_route_play(const OuroRoute *route, int steps, const OuroMap *map, OuroTrail *trail) {
    ouro_trail_rewind(trail);
    for (int step = 0; step < steps; step++) {
        ouro_trail_advance(trail, map, route->cells[step]);
    }
}

// Distances to the nearest food for a snake that is to arrive after `due` steps: a body cell is
// in the way only if it is still there when the snake would have to pass.
static void draw_guide(uint16_t *guide, const OuroMap *map, const OuroTrail *trail, int due,
                       bool strays) {
    OuroCell queue[OURO_MAX_AREA];
    int count = 0;
    for (int i = 0; i < map->area; i++) {
        OuroCell cell = map->cells[i];
        guide[cell] = map->has_food[cell] ? 0 : FAR;
        if (map->has_food[cell]) {
            queue[count++] = cell;
        }
    }
    guide[OURO_NO_CELL] = 0;
    for (int index = 0; index < count; index++) {
        int distance = guide[queue[index]] + 1;
        for (int exit = strays ? 0 : OURO_LANES; exit < OURO_DIRECTIONS; exit++) {
            OuroCell cell = map->exits[queue[index]][exit];
            int entered = trail->entered[cell];
            if (guide[cell] == FAR && (entered == OURO_NEVER_ENTERED || entered < due - distance)) {
                guide[cell] = (uint16_t)distance;
                queue[count++] = cell;
            }
        }
    }
}

static bool lies_on_lanes(const OuroMap *map, const OuroTrail *trail) {
    for (int index = trail->tail; index < trail->head; index++) {
        if (!ouro_map_is_lane(map, trail->cells[index], trail->cells[index + 1])) {
            return false;
        }
    }
    return true;
}

void ouro_router_begin(OuroRouter *router, const OuroMap *map, const OuroTrail *trail) {
    static const int delays[OURO_GUIDES] = {0, 4, 16, 60};
    router->may_stray = ouro_trail_length(trail) < ouro_map_scale(map, SHORT_SNAKE) ||
                        !map->lanes_suffice || !lies_on_lanes(map, trail);
    int soonest = ouro_flood_to_food(map, trail);
    for (int strays = 0; strays <= router->may_stray; strays++) {
        for (int guide = 0; guide < OURO_GUIDES; guide++) {
            int due = soonest + ouro_map_scale(map, delays[guide]);
            draw_guide(router->guides[strays][guide], map, trail, due, strays);
        }
    }
}

void ouro_router_adopt(OuroRouter *router, const OuroMap *map, OuroTrail *trail) {
    ouro_route_save(&router->route, trail);
    ouro_trail_rewind(trail);
    memset(router->step_from, 0, (size_t)map->cell_count * sizeof router->step_from[0]);
    memset(router->fork_count, 0, sizeof router->fork_count);
    for (int step = 0; step < router->route.steps; step++) {
        OuroCell head = ouro_trail_head(trail);
        OuroCell next = router->route.cells[step];
        if (ouro_trail_count_open(trail, map, head, OURO_LANES, 0) >
            ouro_map_is_lane(map, head, next)) {
            router->forks[false][router->fork_count[false]++] = (uint16_t)step;
        }
        if (ouro_trail_count_open(trail, map, head, OURO_DIRECTIONS, 0) > 1) {
            router->forks[true][router->fork_count[true]++] = (uint16_t)step;
        }
        router->step_from[head] = (uint16_t)step;
        ouro_trail_advance(trail, map, next);
    }
}

// How much a habit dislikes leaving the head by this exit.
static int dislike(Habit habit, const OuroMap *map, const OuroTrail *trail, int exit) {
    const OuroCell *exits = map->exits[ouro_trail_head(trail)];
    switch (habit) {
    case STRAIGHT:
        return exits[exit ^ OURO_LANES] != trail->cells[trail->head - 1];
    case HUGGING:
        return ouro_trail_count_open(trail, map, exits[exit], OURO_DIRECTIONS, HUGGED_LIFE);
    case ROWS_FIRST:
        return exit % 2;
    case COLUMNS_FIRST:
        return 1 - exit % 2;
    default:
        return 0;
    }
}

// The next cell of a walk, or OURO_NO_CELL at a dead end.
static OuroCell choose(const Walk *walk, const OuroMap *map, const OuroTrail *trail,
                       uint64_t *random) {
    const OuroCell *exits = map->exits[ouro_trail_head(trail)];
    bool row_open = ouro_trail_is_open(trail, exits[0]);
    bool column_open = ouro_trail_is_open(trail, exits[1]);
    if (row_open != column_open && !walk->strays && walk->shunned == OURO_NO_CELL) {
        return exits[column_open];
    }
    int choices = walk->strays || !(row_open || column_open) ? OURO_DIRECTIONS : OURO_LANES;
    uint64_t chance = ouro_random_next(random);
    int least = CLOSED;
    for (int exit = 0; exit < choices; exit++, chance /= CHANCE) {
        OuroCell cell = exits[exit];
        int cost = walk->guide[cell] * walk->haste +
                   dislike(walk->habit, map, trail, exit) * HABIT +
                   (exit >= OURO_LANES) * walk->stray_cost + (int)(chance % CHANCE);
        bool open = ouro_trail_is_open(trail, cell) & (cell != walk->shunned);
        int choice = (cost * OURO_DIRECTIONS + exit) | (open ? 0 : CLOSED);
        least = smaller(least, choice);
    }
    return least == CLOSED ? OURO_NO_CELL : exits[least % OURO_DIRECTIONS];
}

static bool percent_chance(uint64_t *random, int percent) {
    return ouro_random_below(random, 100) < percent;
}

// Hugging makes the tidiest routes, so it has a second chance.
static Habit pick_habit(uint64_t *random) {
    int pick = ouro_random_below(random, HABITS + 1);
    return pick < HABITS ? (Habit)pick : HUGGING;
}

bool ouro_router_vary(const OuroRouter *router, const OuroMap *map, OuroTrail *trail, bool afresh,
                      uint64_t *random) {
    const OuroRoute *route = &router->route;
    int limit = route->steps + ouro_map_scale(map, MOST_EXTRA_STEPS);
    limit = smaller(limit, OURO_MAX_ROUTE);
    Walk walk = {.strays = router->may_stray && percent_chance(random, STRAY_PERCENT)};
    walk.guide = router->guides[walk.strays][ouro_random_below(random, OURO_GUIDES)];
    walk.stray_cost = ouro_random_below(random, 2) * STRAY_COST;
    int forks = afresh ? 0 : router->fork_count[walk.strays];
    int fork = forks > 0 ? router->forks[walk.strays][ouro_random_below(random, forks)] : 0;
    int longest = 1 + ouro_random_below(random, LONGEST_DETOUR); // so that short ones come oftener
    int detour_end = fork + (forks > 0) + ouro_random_below(random, longest);
    walk.shunned = forks > 0 ? route->cells[fork] : OURO_NO_CELL;
    walk.habit = pick_habit(random);
    bool rejoins = forks > 0 && percent_chance(random, REJOIN_PERCENT);

    ouro_route_play(route, fork, map, trail);
    for (int step = fork; !ouro_trail_has_eaten(trail, map); step++) {
        if (step == detour_end) {
            walk.haste = DISTANCE;
            walk.habit = pick_habit(random);
        }
        int old_step = router->step_from[ouro_trail_head(trail)];
        OuroCell next = route->cells[old_step];
        if (!rejoins || step < detour_end || old_step <= fork || !ouro_trail_is_open(trail, next)) {
            next = choose(&walk, map, trail, random);
        }
        if (next == OURO_NO_CELL || step == limit) {
            return false;
        }
        ouro_trail_advance(trail, map, next);
        walk.shunned = OURO_NO_CELL;
    }
    return true;
}
