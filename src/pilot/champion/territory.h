// Shares the board out among the snakes, by who gets to each cell first.
//
// Every territory grows by a step at a time, while the tails move on and free their cells. The
// longer snake takes a cell that two reach together, since it would win their meeting.
#ifndef PILOT_CHAMPION_TERRITORY_H
#define PILOT_CHAMPION_TERRITORY_H

#include "pilot/champion/position.h"

enum {
    COUNTED_STEPS = 8,
    FAR = 16, // stands for any greater distance, and for none
};

typedef struct {
    int seat;
    Bitboard cells; // with the head's own
    int count;
    int counts[COUNTED_STEPS + 1]; // after so many steps
    int food_distance;
    int safety_distance; // to a cell with no hazard
    int safe_food_distance;
    int health; // that is left at its far end, had it gone through hazards wherever it could
} Territory;

// Lists the living snakes, the longest first.
static inline void start_territories(const SearchWorld *world, const SearchPosition *position,
                                     Territory *territories) {
    int seats[OURO_SEAT_LIMIT];
    int count = 0;
    for (int seat = 0; seat < world->snake_count; seat++) {
        int length = position->snakes[seat].length;
        if (length > 0) {
            int at = count++;
            for (; at > 0 && position->snakes[seats[at - 1]].length < length; at--) {
                seats[at] = seats[at - 1];
            }
            seats[at] = seat;
        }
    }
    for (int i = 0; i < count; i++) {
        const SearchSnake *snake = &position->snakes[seats[i]];
        Territory *own = &territories[i];
        own->seat = seats[i];
        own->cells = only_cell(snake->head);
        own->health = snake->health;
        own->count = own->food_distance = own->safety_distance = own->safe_food_distance = 0;
    }
}

// Frees the cell that a tail leaves at this step from now.
static inline void free_tail(const SearchWorld *world, const SearchPosition *position, int seat,
                             int step, Bitboard *vacant) {
    const SearchSnake *snake = &position->snakes[seat];
    int at = snake->head_at - snake->length + step;
    if (at >= snake->tail_at && at < snake->head_at) {
        *vacant = either(*vacant, only_cell(world->trails[seat][at]));
    }
}

// Returns those of a step's cells that the snake has the health to enter.
static inline Bitboard brave_hazards(const Terrain *terrain, const SearchPosition *position,
                                     Territory *own, Bitboard gain) {
    Bitboard safe = terrain->rings[0];
    own->safety_distance += !overlap(own->cells, safe);
    own->safe_food_distance += !overlap(own->cells, both(safe, position->food));
    if (own->health <= terrain->worst_cost) {
        return both(gain, either(safe, position->food));
    }
    own->health -= overlap(gain, without(terrain->open, safe)) ? terrain->worst_cost : 1;
    return gain;
}

// Fills in a territory for each of the `count` living snakes, and returns the steps that it took.
// It is inlined, so that a caller who gives a constant count gets loops that are unrolled.
__attribute__((always_inline)) static inline int share_board(const SearchWorld *world,
                                                             const SearchPosition *position,
                                                             int count, Territory *territories) {
    const Terrain *terrain = &world->terrain;
    start_territories(world, position, territories);
    Bitboard vacant = without(terrain->open, position->bodies);
    bool tails_make_way = !terrain->keeps_tail && !terrain->snail_mode;
    int step = 0;
    for (bool goes_on = true; goes_on;) {
        step++;
        for (int i = 0; i < count && tails_make_way; i++) {
            free_tail(world, position, territories[i].seat, step, &vacant);
        }
        Bitboard contested = vacant; // snakes of one length may both take a cell
        Bitboard before = vacant;
        for (int i = 0; i < count; i++) {
            Territory *own = &territories[i];
            const SearchSnake *earlier = &position->snakes[territories[larger(i - 1, 0)].seat];
            if (!loses_to(terrain, earlier, &position->snakes[own->seat])) {
                contested = vacant;
            }
            own->food_distance += !overlap(own->cells, position->food);
            Bitboard gain = both(around(terrain, own->cells), contested);
            if (terrain->worst_cost > 1) {
                gain = brave_hazards(terrain, position, own, gain);
            }
            if (own->count < step - 1) {
                gain = (Bitboard){0}; // it has had too little room to last so long
            }
            vacant = without(vacant, gain);
            own->cells = either(own->cells, gain);
            own->count += count_of(gain);
            own->counts[smaller(step, COUNTED_STEPS)] = own->count;
        }
        // It ends once only freed cells are gained. Following a tail for longer tells little more.
        Bitboard gained = without(before, vacant);
        goes_on = step < COUNTED_STEPS || count_of(without(gained, position->bodies)) > 0;
    }
    return step;
}

// In how many steps a tail will first leave a cell beside the territory, or `most` if none does.
static inline int steps_to_opening(const SearchWorld *world, const SearchPosition *position,
                                   const Territory *territory, int most) {
    Bitboard rim = either(territory->cells, around(&world->terrain, territory->cells));
    for (int seat = 0; seat < world->snake_count; seat++) {
        const SearchSnake *snake = &position->snakes[seat];
        int step = tail_wait(snake) + 1;
        for (int at = snake->tail_at; snake->length > 0 && at <= snake->head_at && step < most;
             at++, step++) {
            if (has_cell(&rim, world->trails[seat][at])) {
                most = step;
            }
        }
    }
    return most;
}

#endif
