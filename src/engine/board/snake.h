// How a snake moves, which is the heart of the game.
//
// Every body cell on the board holds an arrow that points at the next cell toward the head:
//
//     . > > v .      To move, the snake draws a new head on the cell ahead. Then it follows the
//     . . . v .      tail's arrow to find the new tail, and frees the old one. Nothing between the
//     . . . @ .      two ends is touched, so a step costs the same at any length.
//
// To grow, it skips the second half and keeps its tail. The functions are inline, so that a batch
// of thousands of games runs these very rules at full speed.
#ifndef ENGINE_BOARD_SNAKE_H
#define ENGINE_BOARD_SNAKE_H

#include "engine/board/food.h"
#include "engine/board/grid.h"

// The way that a snake goes on this input. It is judged against the direction really travelled,
// so no run of keys can turn the head back into the neck.
static inline OuroDirection ouro_steer(OuroDirection heading, OuroDirection input) {
    // Two choices and no `if`: the compiler then needs no branch, and a branch on an agent's random
    // moves would cost a batch a sixth of its speed.
    OuroDirection way = input == ouro_opposite(heading) ? heading : input;
    return input < OURO_NO_INPUT ? way : heading;
}

// The ending of a seat's snake that runs into a solid cell.
static inline OuroEnding ouro_crash_ending(const OuroGame *game, int seat, OuroCell cell) {
    if (ouro_cell_is(game, cell, OURO_IS_BODY)) {
        bool own = (ouro_tile(game, cell) == OURO_TILE_SNAKE) == (seat == 0);
        return own ? OURO_ENDING_SELF : OURO_ENDING_RIVAL;
    }
    return ouro_tile_info(game->tiles[cell])->ending;
}

static inline void ouro_drop_tail(OuroGame *game, int seat) {
    OuroSnake *snake = &game->snakes[seat];
    OuroCell tail = snake->tail;
    snake->tail = ouro_neighbour(game, tail, ouro_body_direction(game, tail));
    snake->length--;
    game->tiles[tail] = OURO_TILE_FREE;
    game->free_cells++;
}

// `next` holds food if the snake `eats`, and is free otherwise.
static inline void ouro_push_head(OuroGame *game, int seat, OuroCell next, bool eats) {
    OuroSnake *snake = &game->snakes[seat];
    uint8_t body = ouro_body_tile(seat, snake->heading);
    game->tiles[snake->head] = body;
    game->tiles[next] = body;
    snake->head = next;
    snake->length++;
    if (eats) {
        game->food_cells--;
    } else {
        game->free_cells--;
    }
}

static inline void ouro_end_solo(OuroGame *game, OuroStatus status, OuroEnding ending) {
    game->status = (uint8_t)status;
    game->snakes[0].ending = (uint8_t)ending;
}

// ouro_neighbour() for a caller that knows whether the board wraps, and so can leave out the test.
static inline OuroCell ouro_beside(const OuroGame *game, OuroCell cell, OuroDirection way,
                                   bool wrap) {
    return wrap ? ouro_neighbour(game, cell, way) : (OuroCell)(cell + game->offsets[way]);
}

// The usual step of a snake that has the board to itself: into an empty cell, and the tail follows.
// If anything else lies ahead, changes nothing and returns false.
static inline bool ouro_solo_slide(OuroGame *game, OuroDirection input, bool wrap) {
    OuroSnake *snake = &game->snakes[0];
    OuroDirection heading = ouro_steer(snake->heading, input);
    OuroCell head = snake->head;
    OuroCell tail = snake->tail;
    OuroCell next = ouro_beside(game, head, heading, wrap);

    // The tail leaves as the head arrives, so its cell is as good as free.
    if (game->tiles[next] != OURO_TILE_FREE && next != tail) {
        return false;
    }
    snake->tail = ouro_beside(game, tail, ouro_body_direction(game, tail), wrap);
    snake->head = next;
    snake->heading = (uint8_t)heading;
    game->tiles[tail] = OURO_TILE_FREE;
    game->tiles[head] = game->tiles[next] = ouro_body_tile(0, heading);
    return true;
}

static inline void ouro_solo_safe_moves(const OuroGame *game, bool *safe) {
    const OuroSnake *snake = &game->snakes[0];
    for (OuroDirection way = 0; way < OURO_DIRECTIONS; way++) {
        OuroCell next = ouro_neighbour(game, snake->head, way);
        uint8_t tile = game->tiles[next];
        safe[way] = (tile == OURO_TILE_FREE) | (tile == OURO_TILE_FOOD) | (next == snake->tail);
    }
    safe[ouro_opposite(snake->heading)] = safe[snake->heading];
}

// Any step of a snake that has the board to itself.
static inline unsigned ouro_solo_move(OuroGame *game, OuroDirection input) {
    if (ouro_solo_slide(game, input, game->rules.wrap)) {
        return OURO_EVENT_MOVED;
    }
    OuroSnake *snake = &game->snakes[0];
    snake->heading = (uint8_t)ouro_steer(snake->heading, input);
    OuroCell next = ouro_neighbour(game, snake->head, snake->heading);
    if (game->tiles[next] != OURO_TILE_FOOD) {
        ouro_end_solo(game, OURO_DEAD, ouro_crash_ending(game, 0, next));
        return OURO_EVENT_CRASHED;
    }

    // Growing is nothing more than keeping the tail.
    ouro_push_head(game, 0, next, true);
    game->score++;
    ouro_food_drop(game);
    if (game->food_cells == 0) {
        ouro_end_solo(game, OURO_WON, OURO_ENDING_FULL_BOARD);
    }
    return OURO_EVENT_MOVED | OURO_EVENT_ATE;
}

// What a mode with such snakes gives the engine: see OuroMode.
OuroError ouro_solo_start(OuroGame *game, const OuroMaze *maze);
bool ouro_snake_input_counts(const OuroGame *game, int seat, OuroDirection input);
bool ouro_snake_move_is_safe(const OuroGame *game, int seat, OuroDirection input);

#endif
