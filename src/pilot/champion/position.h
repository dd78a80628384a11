// The search's own small copy of a game, and a turn played on it. No food falls in it, since nobody
// knows where that will be. tests/unit/pilot/champion_position_test.c holds it to the engine.
//
// A body is a stretch of its snake's trail, which lists every cell that the head has been on. A
// turn adds to the trails and changes nothing already there. So all the positions on the search's
// present line share the trails, and copying a position copies no body.
#ifndef PILOT_CHAMPION_POSITION_H
#define PILOT_CHAMPION_POSITION_H

#include "pilot/champion/terrain.h"

enum {
    MAX_TURNS_AHEAD = 60,
    OWN = 0, // the seat of the snake that is thinking; the living rivals follow it
};

typedef struct {
    uint16_t head;
    uint16_t tail_at; // in its trail
    uint16_t head_at;
    uint16_t length; // 0 once it is out. What the trail lacks of it is stacked on the tail
    uint8_t health;
    bool met_a_head; // that is what put it out
} SearchSnake;

// What the positions of one search share.
typedef struct {
    Terrain terrain;
    int snake_count;
    uint16_t trails[OURO_SEAT_LIMIT][BITBOARD_CELLS + MAX_TURNS_AHEAD + 1];
} SearchWorld;

typedef struct {
    Bitboard bodies;
    Bitboard food;
    int turn;   // since the search began
    int living; // how many snakes are
    SearchSnake snakes[OURO_SEAT_LIMIT];
} SearchPosition;

// A move for every seat, in two bits each.
typedef uint16_t JointMove;

static inline OuroDirection way_in(JointMove joint, int seat) {
    return (OuroDirection)(joint >> 2 * seat & 3U);
}

static inline JointMove with_way(JointMove joint, int seat, OuroDirection way) {
    return (JointMove)((joint & ~(3U << 2 * seat)) | (unsigned)way << 2 * seat);
}

// For how many more turns a tail stays where it is.
static inline int tail_wait(const SearchSnake *snake) {
    return snake->length - (snake->head_at - snake->tail_at + 1);
}

static inline void read_snake(SearchWorld *world, SearchPosition *position, const OuroGame *game,
                              int seat) {
    OuroCell cells[OURO_MAX_SEGMENTS + 2 * OURO_SEAT_LIMIT];
    int length = ouro_snake_cells(game, seat, cells);
    uint16_t *trail = world->trails[position->living];
    int count = 0;
    for (int i = length - 1; i >= 0; i--) {
        if (i == 0 || cells[i] != cells[i - 1]) {
            trail[count] = frameless_cell(game, cells[i]);
            put_cell(&position->bodies, trail[count++]);
        }
    }
    bool starves = ouro_rules_have(&game->rules, OURO_TRAIT_HEALTH);
    position->snakes[position->living++] = (SearchSnake){
        .head = trail[count - 1],
        .head_at = (uint16_t)(count - 1),
        .length = (uint16_t)length,
        .health = starves ? game->lists.fighters[seat].health : OURO_FULL_HEALTH,
    };
}

// The snake in `own_seat` must be alive.
static inline void read_position(SearchWorld *world, SearchPosition *position, const OuroGame *game,
                                 int own_seat, bool snail_mode) {
    read_terrain(&world->terrain, game, own_seat, snail_mode);
    *position = (SearchPosition){0};
    for (int i = 0; i < game->snake_count; i++) {
        int seat = (own_seat + i) % game->snake_count;
        if (game->snakes[seat].length > 0) {
            read_snake(world, position, game, seat);
        }
    }
    world->snake_count = position->living;
    for (int cell = 0; cell < ouro_cell_count(game); cell++) {
        if (game->tiles[cell] == OURO_TILE_FOOD) {
            put_cell(&position->food, frameless_cell(game, (OuroCell)cell));
        }
    }
}

// OWN itself if there is none.
static inline int nearest_rival(const SearchWorld *world, const SearchPosition *position) {
    int nearest = OWN;
    int least = INT16_MAX;
    for (int seat = OWN + 1; seat < world->snake_count; seat++) {
        const SearchSnake *rival = &position->snakes[seat];
        int distance = distance_between(&world->terrain, position->snakes[OWN].head, rival->head);
        if (rival->length > 0 && distance < least) {
            least = distance;
            nearest = seat;
        }
    }
    return nearest;
}

// The cells that will still hold a body when the heads have moved.
static inline Bitboard staying_bodies(const SearchWorld *world, const SearchPosition *position) {
    Bitboard bodies = position->bodies;
    for (int seat = 0; seat < world->snake_count && !world->terrain.keeps_tail; seat++) {
        const SearchSnake *snake = &position->snakes[seat];
        if (snake->length > 0 && tail_wait(snake) == 0) {
            take_cell(&bodies, world->trails[seat][snake->tail_at]);
        }
    }
    return bodies;
}

static inline int health_after(const Terrain *terrain, const SearchPosition *position, int seat,
                               int cell) {
    if (cell == NO_CELL) {
        return 0;
    }
    if (has_cell(&position->food, cell)) {
        return OURO_FULL_HEALTH;
    }
    return smaller(position->snakes[seat].health - terrain->cells[cell].cost, OURO_FULL_HEALTH);
}

static inline void remove_snake(const SearchWorld *world, SearchPosition *position, int seat) {
    SearchSnake *snake = &position->snakes[seat];
    for (int at = snake->tail_at; at <= snake->head_at; at++) {
        take_cell(&position->bodies, world->trails[seat][at]);
    }
    snake->length = 0;
    position->living--;
}

// Feeds a snake and moves its tail. Returns the cell that its head is making for, or NO_CELL if it
// is out already, and then its body harms nobody.
static inline int start_move(const SearchWorld *world, SearchPosition *position, int seat,
                             OuroDirection way) {
    const Terrain *terrain = &world->terrain;
    SearchSnake *snake = &position->snakes[seat];
    int next = terrain->cells[snake->head].neighbours[way];
    if (next == NO_CELL && !terrain->knockouts) {
        next = snake->head; // in a duel its body still counts, as if it had run into itself
    }
    int health = health_after(terrain, position, seat, next);
    if (health <= 0) {
        remove_snake(world, position, seat);
        return NO_CELL;
    }
    bool eats = has_cell(&position->food, next);
    bool tail_stays = terrain->keeps_tail || tail_wait(snake) > 0 || (eats && !terrain->stacks);
    if (!tail_stays) {
        take_cell(&position->bodies, world->trails[seat][snake->tail_at++]);
    }
    snake->health = terrain->keeps_tail ? OURO_FULL_HEALTH : (uint8_t)health;
    snake->length += eats || terrain->keeps_tail;
    return next;
}

static inline bool loses_to(const Terrain *terrain, const SearchSnake *snake,
                            const SearchSnake *rival) {
    return !terrain->longer_wins || snake->length <= rival->length;
}

// Every fate is decided before any head is drawn, so the order of the seats does not matter.
static inline void play_turn(SearchWorld *world, SearchPosition *position, JointMove joint) {
    SearchSnake *snakes = position->snakes;
    int count = world->snake_count;
    int next[OURO_SEAT_LIMIT];
    bool crashes[OURO_SEAT_LIMIT];
    Bitboard bodies_before = position->bodies;
    for (int seat = 0; seat < count; seat++) {
        bool lives = snakes[seat].length > 0;
        next[seat] = lives ? start_move(world, position, seat, way_in(joint, seat)) : NO_CELL;
    }
    for (int seat = 0; seat < count; seat++) {
        crashes[seat] = next[seat] != NO_CELL && has_cell(&position->bodies, next[seat]);
        for (int rival = 0; rival < count && next[seat] != NO_CELL; rival++) {
            if (next[rival] == next[seat] && rival != seat && !crashes[seat] &&
                loses_to(&world->terrain, &snakes[seat], &snakes[rival])) {
                crashes[seat] = snakes[seat].met_a_head = true;
            }
        }
    }
    for (int seat = 0; seat < count; seat++) {
        if (next[seat] == NO_CELL) {
            continue;
        }
        take_cell(&position->food, next[seat]);
        if (crashes[seat]) {
            remove_snake(world, position, seat);
        } else {
            snakes[seat].head = world->trails[seat][++snakes[seat].head_at] = (uint16_t)next[seat];
            put_cell(&position->bodies, next[seat]);
        }
    }
    // A snail's fresh trail is as good as a wall, so only a head right behind the tail gets
    // through.
    if (world->terrain.snail_mode) {
        position->bodies = either(position->bodies, bodies_before);
    }
    position->turn++;
}

#endif
