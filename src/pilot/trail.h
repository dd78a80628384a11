// The snake in the pilot's imagination: its real body, followed by the route being tried.
#ifndef PILOT_TRAIL_H
#define PILOT_TRAIL_H

#include "pilot/map.h"

enum {
    OURO_MAX_ROUTE = 2 * OURO_MAX_AREA, // two laps of the largest board
    OURO_MAX_TRAIL = OURO_MAX_AREA + OURO_MAX_ROUTE,
    OURO_NEVER_ENTERED = -1,
    OURO_NEVER_LEFT = INT16_MAX,
};

// Both ends of the snake move along `cells`, so an index into it is also a time: the tail leaves a
// cell when `tail` passes the index at which the head entered it.
typedef struct {
    int tail;
    int head;
    int start;                       // where the real head is; the real tail is at 0
    int16_t entered[OURO_MAX_CELLS]; // each cell's latest index
    OuroCell cells[OURO_MAX_TRAIL];
} OuroTrail;

void ouro_trail_read(OuroTrail *trail, const OuroGame *game);

// Forgets the route, which leaves the real snake.
void ouro_trail_rewind(OuroTrail *trail);

static inline OuroCell ouro_trail_head(const OuroTrail *trail) {
    return trail->cells[trail->head];
}

static inline int ouro_trail_length(const OuroTrail *trail) {
    return trail->head - trail->tail + 1;
}

// How long the route is.
static inline int ouro_trail_steps(const OuroTrail *trail) {
    return trail->head - trail->start;
}

// Whether the head could enter a cell now: it is free, or the tail is about to leave it.
static inline bool ouro_trail_is_open(const OuroTrail *trail, OuroCell cell) {
    return trail->entered[cell] <= trail->tail;
}

// How many of a cell's first `exits` exits will be open after `wait` more steps.
static inline int ouro_trail_count_open(const OuroTrail *trail, const OuroMap *map, OuroCell cell,
                                        int exits, int wait) {
    int count = 0;
#pragma GCC unroll 4
    for (int exit = 0; exit < exits; exit++) {
        count += trail->entered[map->exits[cell][exit]] <= trail->tail + wait;
    }
    return count;
}

// A route ends at its first food, since nobody knows where the next will fall.
static inline bool ouro_trail_has_eaten(const OuroTrail *trail, const OuroMap *map) {
    return map->has_food[ouro_trail_head(trail)];
}

static inline void ouro_trail_advance(OuroTrail *trail, const OuroMap *map, OuroCell cell) {
    trail->cells[++trail->head] = cell;
    trail->entered[cell] = (int16_t)trail->head;
    trail->tail += !map->has_food[cell];
}

#endif
