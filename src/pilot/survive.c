// Play without a tour: the `tail` strategy, and every strategy's way out of an untidy position.
#include "pilot/survive.h"

#include "engine/board/random.h"

#include <string.h>

enum {
    ESCAPE_STEPS = 20000, // imagined steps that one search for an escape may take
    TIE_BREAKS = 256,
    WHIM_LAPS = 2, // of its own length, between random moves that break a fruitless round
};

// How many open cells the head can reach, if the tail is one of them, and else 0. A way to the tail
// closes a loop, which is safe for ever.
static int safe_room(const OuroMap *map, const OuroTrail *trail) {
    bool seen[OURO_MAX_CELLS];
    memset(seen, false, (size_t)map->cell_count);
    OuroCell queue[OURO_MAX_AREA];
    int count = 0;
    queue[count++] = ouro_trail_head(trail);
    for (int index = 0; index < count; index++) {
        for (int exit = 0; exit < OURO_DIRECTIONS; exit++) {
            OuroCell next = map->exits[queue[index]][exit];
            if (!seen[next] && ouro_trail_is_open(trail, next)) {
                seen[next] = true;
                queue[count++] = next;
            }
        }
    }
    return seen[trail->cells[trail->tail]] ? count - 1 : 0;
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
    if (!wins && !reckless && safe_room(map, trail) == 0) {
        ouro_trail_rewind(trail);
    }
    return ouro_trail_steps(trail) > 0;
}

static int open_exits(const OuroMap *map, const OuroTrail *trail, OuroCell cell) {
    return ouro_trail_count_open(trail, map, cell, OURO_DIRECTIONS, 0);
}

// Of the safe moves, takes the one that cuts off the fewest cells, and then the most hemmed in.
// That gathers the free cells into one piece, where a tour is likely.
static bool step_safely(const OuroMap *map, OuroTrail *trail, uint64_t *random) {
    bool whim = ouro_random_below(random, WHIM_LAPS * ouro_trail_length(trail)) == 0;
    OuroCell best = OURO_NO_CELL;
    int most = INT32_MIN;
    for (int exit = 0; exit < OURO_DIRECTIONS; exit++) {
        OuroCell next = map->exits[ouro_trail_head(trail)][exit];
        if (!ouro_trail_is_open(trail, next)) {
            continue;
        }
        ouro_trail_advance(trail, map, next);
        int room = safe_room(map, trail);
        int merit = whim ? 0 : room * OURO_DIRECTIONS - open_exits(map, trail, next);
        merit = merit * TIE_BREAKS + ouro_random_below(random, TIE_BREAKS);
        if (room > 0 && merit > most) {
            most = merit;
            best = next;
        }
        ouro_trail_rewind(trail);
    }
    if (best != OURO_NO_CELL) {
        ouro_trail_advance(trail, map, best);
    }
    return best != OURO_NO_CELL;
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

// Walks until it is out of the trap, which it reports, or can go no further.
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
