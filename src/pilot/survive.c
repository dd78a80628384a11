// Play without a tour: the `tail` strategy, and every strategy's way out of an untidy position.
#include "pilot/survive.h"

#include "engine/random.h"

#include <string.h>

enum {
    ESCAPE_STEPS = 20000, // imagined steps that one search for an escape may take
    WHIM = 8,             // one wandering move in this many ignores the lanes, to break habits
};

// Whether free cells join the head to the tail, which closes a loop that is safe for ever.
static bool reaches_tail(const OuroMap *map, const OuroTrail *trail) {
    bool seen[OURO_MAX_CELLS];
    memset(seen, false, (size_t)map->cell_count);
    OuroCell queue[OURO_MAX_AREA];
    int count = 0;
    queue[count++] = ouro_trail_head(trail);
    for (int index = 0; index < count; index++) {
        for (int exit = 0; exit < OURO_DIRECTIONS; exit++) {
            OuroCell next = map->exits[queue[index]][exit];
            if (next == trail->cells[trail->tail]) {
                return true;
            }
            if (!seen[next] && ouro_trail_is_open(trail, next)) {
                seen[next] = true;
                queue[count++] = next;
            }
        }
    }
    return false;
}

// Breadth first, through body cells too if the tail will have left them by then.
static void take_shortest_route(const OuroMap *map, OuroTrail *trail) {
    OuroCell came_from[OURO_MAX_CELLS];
    memset(came_from, 0, (size_t)map->cell_count * sizeof came_from[0]);
    uint16_t steps[OURO_MAX_CELLS];
    OuroCell queue[OURO_MAX_AREA];
    int count = 0;
    OuroCell cell = ouro_trail_head(trail);
    queue[count++] = cell;
    came_from[cell] = cell;
    steps[cell] = 0;
    for (int index = 0; !map->has_food[cell]; cell = queue[index]) {
        for (int exit = 0; exit < OURO_DIRECTIONS; exit++) {
            OuroCell next = map->exits[cell][exit];
            if (came_from[next] == OURO_NO_CELL && trail->entered[next] <= steps[cell]) {
                came_from[next] = cell;
                steps[next] = (uint16_t)(steps[cell] + 1);
                queue[count++] = next;
            }
        }
        if (++index == count) {
            return;
        }
    }
    for (count = 0; steps[cell] > 0; cell = came_from[cell]) {
        queue[count++] = cell;
    }
    while (count > 0) {
        ouro_trail_advance(trail, map, queue[--count]);
    }
}

bool ouro_survive_eat(const OuroMap *map, OuroTrail *trail, bool reckless) {
    take_shortest_route(map, trail);
    bool wins = ouro_trail_length(trail) == map->area;
    if (!wins && !reckless && !reaches_tail(map, trail)) {
        ouro_trail_rewind(trail);
    }
    return ouro_trail_steps(trail) > 0;
}

static bool step_safely(const OuroMap *map, OuroTrail *trail, uint64_t *random) {
    int shuffle = ouro_random_below(random, OURO_LANES);
    if (ouro_random_below(random, WHIM * ouro_trail_length(trail)) < WHIM / 2) {
        shuffle += OURO_LANES;
    }
    for (int exit = 0; exit < OURO_DIRECTIONS; exit++) {
        OuroCell next = map->exits[ouro_trail_head(trail)][exit ^ shuffle];
        if (ouro_trail_is_open(trail, next)) {
            ouro_trail_advance(trail, map, next);
            if (reaches_tail(map, trail)) {
                return true;
            }
            ouro_trail_rewind(trail);
        }
    }
    return false;
}

static int open_exits(const OuroMap *map, const OuroTrail *trail, OuroCell cell) {
    int count = 0;
    for (int exit = 0; exit < OURO_DIRECTIONS; exit++) {
        count += ouro_trail_is_open(trail, map->exits[cell][exit]);
    }
    return count;
}

// The next cell of a walk that wastes little room: mostly the most hemmed-in one that is no dead
// end. A cell that the body has left comes first of all, for from there it can follow the body.
static OuroCell hug(const OuroMap *map, const OuroTrail *trail, uint64_t *random) {
    OuroCell best = OURO_NO_CELL;
    int least = INT16_MAX;
    for (int exit = 0; exit < OURO_DIRECTIONS; exit++) {
        OuroCell next = map->exits[ouro_trail_head(trail)][exit];
        if (!ouro_trail_is_open(trail, next)) {
            continue;
        }
        if (trail->entered[next] != OURO_NEVER_ENTERED) {
            return next;
        }
        int room = open_exits(map, trail, next);
        int cost = (room > 0 ? room : OURO_DIRECTIONS) + ouro_random_below(random, OURO_DIRECTIONS);
        if (cost < least) {
            least = cost;
            best = next;
        }
    }
    return best;
}

// Walks until it is out of the trap, which it reports, or can go no further. What it eats on the
// way may fall again anywhere, so that the plan holds only as far as the first food.
static bool try_escape(const OuroMap *map, OuroTrail *trail, uint64_t *random) {
    for (;;) {
        OuroCell next = hug(map, trail, random);
        if (next == OURO_NO_CELL) {
            return false;
        }
        bool escapes = trail->entered[next] != OURO_NEVER_ENTERED;
        ouro_trail_advance(trail, map, next);
        if (escapes) {
            return true;
        }
    }
}

// Failing an escape, takes the walk that lasts longest.
static void escape(const OuroMap *map, OuroTrail *trail, uint64_t *random) {
    uint64_t best_walk = *random;
    int longest = 0;
    for (int spent = 0; spent < ESCAPE_STEPS; spent++) {
        uint64_t walk = *random;
        if (try_escape(map, trail, random)) {
            return;
        }
        if (ouro_trail_steps(trail) > longest) {
            longest = ouro_trail_steps(trail);
            best_walk = walk;
        }
        spent += ouro_trail_steps(trail);
        ouro_trail_rewind(trail);
    }
    try_escape(map, trail, &best_walk);
}

void ouro_survive_wander(const OuroMap *map, OuroTrail *trail, uint64_t *random) {
    if (!step_safely(map, trail, random)) {
        escape(map, trail, random);
    }
}
