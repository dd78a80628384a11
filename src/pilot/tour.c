// The walk that turns a cover into one loop over the whole board, and so reaches any food.
#include "pilot/tour.h"

#include <string.h>

typedef struct {
    OuroCover *cover;
    const OuroMap *map;
    int size;                       // of the snake's loop
    uint16_t order[OURO_MAX_CELLS]; // the order in which cells joined it, from 1; 0 for the rest
} Tour;

static void join_loop(Tour *tour, OuroCell cell) {
    for (; tour->order[cell] == 0; cell = ouro_cover_next(tour->cover, cell)) {
        tour->order[cell] = (uint16_t)++tour->size;
    }
}

static void begin(Tour *tour, OuroCover *cover, const OuroMap *map, OuroCell first) {
    tour->cover = cover;
    tour->map = map;
    tour->size = 0;
    memset(tour->order, 0, (size_t)map->cell_count * sizeof tour->order[0]);
    join_loop(tour, first);
}

static bool is_complete(const Tour *tour) {
    return tour->size == tour->map->area - tour->map->spares;
}

static void reverse_loop(OuroCover *cover, OuroCell first) {
    OuroCell cell = first;
    do {
        OuroCell next = cover->links[cell].next;
        cover->links[cell].next = cover->links[cell].previous;
        cover->links[cell].previous = next;
        cell = next;
    } while (cell != first);
}

// Splices in the loop through `side` if that runs alongside the link ahead of the head:
//
//   head > ahead        head   ahead
//                        v       ^
//   side < last         side   last
static bool splice(Tour *tour, OuroCell head, OuroCell side) {
    OuroCover *cover = tour->cover;
    OuroCell ahead = ouro_cover_next(cover, head);
    if (!ouro_map_touches(tour->map, cover->links[side].previous, ahead)) {
        if (!ouro_map_touches(tour->map, cover->links[side].next, ahead)) {
            return false;
        }
        reverse_loop(cover, side);
    }
    join_loop(tour, side);
    ouro_cover_link(cover, cover->links[side].previous, ahead);
    ouro_cover_link(cover, head, side);
    return true;
}

// Splices in all that it can at the head, and returns the cell to enter next.
static OuroCell step(Tour *tour, OuroCell head) {
    int exit = 0;
    while (exit < OURO_DIRECTIONS) {
        OuroCell side = tour->map->exits[head][exit];
        bool spliced = side != OURO_NO_CELL && tour->order[side] == 0 && splice(tour, head, side);
        exit = spliced ? 0 : exit + 1; // the new link has two new sides
    }
    return ouro_cover_next(tour->cover, head);
}

// The cell before a corner of the loop that a spare cell can stand in for, or OURO_NO_CELL.
static OuroCell find_fork(const Tour *tour, OuroCell spare) {
    for (int exit = 0; exit < OURO_DIRECTIONS; exit++) {
        OuroCell fork = tour->map->exits[spare][exit];
        OuroCell corner = ouro_cover_next(tour->cover, fork);
        if (fork != OURO_NO_CELL &&
            ouro_map_touches(tour->map, ouro_cover_next(tour->cover, corner), spare)) {
            return fork;
        }
    }
    return OURO_NO_CELL;
}

static bool reaches_everything(const Tour *tour) {
    for (int i = 0; i < tour->map->area && tour->map->spares > 0; i++) {
        OuroCell cell = tour->map->cells[i];
        if (tour->order[cell] == 0 && find_fork(tour, cell) == OURO_NO_CELL) {
            return false;
        }
    }
    return is_complete(tour);
}

// If the head is at the fork of a spare cell with food, swaps that cell for the corner. Passing the
// tail like this is fatal, so it is left for when the snake fills its loop.
static void fetch_spare(Tour *tour, const OuroTrail *trail) {
    OuroCell head = ouro_trail_head(trail);
    OuroCell corner = ouro_cover_next(tour->cover, head);
    if (corner == trail->cells[trail->tail] && ouro_trail_length(trail) < tour->size) {
        return;
    }
    for (int exit = 0; exit < OURO_DIRECTIONS; exit++) {
        OuroCell spare = tour->map->exits[head][exit];
        if (tour->map->has_food[spare] && tour->order[spare] == 0 &&
            find_fork(tour, spare) == head) {
            ouro_cover_link(tour->cover, spare, ouro_cover_next(tour->cover, corner));
            ouro_cover_link(tour->cover, head, spare);
            ouro_cover_link(tour->cover, corner, corner);
            return;
        }
    }
}

bool ouro_tour_exists(const OuroCover *cover, const OuroMap *map, const OuroTrail *trail) {
    OuroCover copy;
    ouro_cover_copy(&copy, cover, map);
    Tour tour;
    OuroCell cell = ouro_trail_head(trail);
    begin(&tour, &copy, map, cell);
    do {
        cell = step(&tour, cell);
    } while (cell != ouro_trail_head(trail) && !is_complete(&tour));
    return reaches_everything(&tour);
}

void ouro_tour_follow(OuroCover *cover, const OuroMap *map, OuroTrail *trail) {
    Tour tour;
    begin(&tour, cover, map, ouro_trail_head(trail));
    while (!ouro_trail_has_eaten(trail, map) && ouro_trail_steps(trail) < OURO_MAX_ROUTE) {
        if (is_complete(&tour)) {
            fetch_spare(&tour, trail);
        }
        ouro_trail_advance(trail, map, step(&tour, ouro_trail_head(trail)));
    }
}

// The steps from one cell to another along a loop that was joined in one piece.
static int distance(const Tour *tour, OuroCell from, OuroCell to) {
    int ahead = tour->order[to] - tour->order[from];
    return ahead < 0 ? ahead + tour->size : ahead;
}

static bool lies_in_order(const Tour *tour, const OuroTrail *trail) {
    for (int index = trail->tail; index < trail->head; index++) {
        if (tour->order[trail->cells[index]] >= tour->order[trail->cells[index + 1]]) {
            return false;
        }
    }
    return true;
}

// The first food along the loop. OURO_NO_CELL if any lies in a spare cell: a body with gaps might
// hold the corner each time that the head came by, so the snake must close up.
static OuroCell next_food(const Tour *tour, OuroCell head) {
    OuroCell first = tour->cover->links[head].previous;
    for (int i = 0; i < tour->map->area; i++) {
        OuroCell cell = tour->map->cells[i];
        if (tour->map->has_food[cell] && tour->order[cell] == 0) {
            return OURO_NO_CELL;
        }
        if (tour->map->has_food[cell] && distance(tour, head, cell) < distance(tour, head, first)) {
            first = cell;
        }
    }
    return first;
}

// Gaps in the body can hold food out of reach for a whole lap, so a long snake leaves none.
static OuroCell longest_cut(const Tour *tour, const OuroTrail *trail, OuroCell food) {
    OuroCell head = ouro_trail_head(trail);
    OuroCell best = ouro_cover_next(tour->cover, head);
    if (food == OURO_NO_CELL || 2 * ouro_trail_length(trail) >= tour->size) {
        return best;
    }
    for (int exit = 0; exit < OURO_DIRECTIONS; exit++) {
        OuroCell cell = tour->map->exits[head][exit];
        int gain = tour->order[cell] != 0 ? distance(tour, head, cell) : 0;
        if (gain > distance(tour, head, best) && gain <= distance(tour, head, food) &&
            gain < distance(tour, head, trail->cells[trail->tail])) {
            best = cell;
        }
    }
    return best;
}

bool ouro_tour_cut_short(OuroCover *cover, const OuroMap *map, OuroTrail *trail) {
    Tour tour;
    begin(&tour, cover, map, trail->cells[trail->tail]);
    bool is_closed = tour.order[OURO_NO_CELL] == 0;
    if (!is_closed || !reaches_everything(&tour) || !lies_in_order(&tour, trail)) {
        return false;
    }
    OuroCell food = next_food(&tour, ouro_trail_head(trail));
    while (!ouro_trail_has_eaten(trail, map) && ouro_trail_steps(trail) < OURO_MAX_ROUTE) {
        fetch_spare(&tour, trail);
        ouro_trail_advance(trail, map, longest_cut(&tour, trail, food));
    }
    return true;
}
