// Ring: a snake that catches its own tail scores the food inside, and breaks what can be broken.
#include "engine/twists/common/pieces.h"
#include "engine/twists/common/places.h"
#include "engine/twists/common/twist.h"

#include <string.h>

enum {
    POINTS = 3,
    ROOMY_AREA = 64,
    ON_RING = UINT16_MAX, // in place of a region's number
};

// Numbers the region around `first` after that cell, and returns its size. It spreads through
// corners too, so that a bend where the ring touches itself encloses nothing. Without wrap, one
// that reaches the frame is outside however small it is, and counts as the largest possible.
static int number_region(const OuroGame *game, OuroCell first, uint16_t *regions) {
    OuroCell cells[OURO_MAX_AREA] = {first};
    int count = 1;
    bool open = false;
    regions[first] = first;
    for (int index = 0; index < count; index++) {
        for (int shift = 0; shift < 3 * 3; shift++) {
            OuroCell near = ouro_shifted(game, cells[index], shift % 3 - 1, shift / 3 - 1);
            if (game->tiles[near] == OURO_TILE_EDGE) {
                open = true;
            } else if (!regions[near]) {
                regions[near] = first;
                cells[count++] = near;
            }
        }
    }
    return open ? OURO_MAX_AREA : count;
}

static void find_inside(const OuroGame *game, int seat, bool *inside) {
    uint16_t regions[OURO_MAX_CELLS] = {0};
    for (int index = 0; index < game->snakes[seat].length; index++) {
        regions[ouro_segments(game, seat)[index].cell] = ON_RING;
    }
    memset(inside, false, OURO_MAX_CELLS);
    int largest = 0;
    int largest_size = 0;
    for (int cell = 0; cell < ouro_cell_count(game); cell++) {
        if (!regions[cell] && game->tiles[cell] != OURO_TILE_EDGE) {
            int size = number_region(game, (OuroCell)cell, regions);
            inside[cell] = size < OURO_MAX_AREA;
            if (size > largest_size) {
                largest = cell;
                largest_size = size;
            }
        }
    }
    inside[largest] &= !game->rules.wrap;
    for (int cell = 0; cell < ouro_cell_count(game); cell++) {
        inside[cell] = regions[cell] != ON_RING && inside[regions[cell]];
    }
}

static void close_ring(OuroTurn *turn, int seat) {
    OuroGame *game = turn->game;
    bool inside[OURO_MAX_CELLS];
    find_inside(game, seat, inside);
    for (int index = 0; index < ouro_cell_count(game); index++) {
        OuroCell cell = (OuroCell)index;
        if (inside[cell] && game->tiles[cell] == OURO_TILE_FOOD) {
            ouro_group_clear(game, ouro_piece_at(game, cell)->group);
            game->score += POINTS;
            game->lists.meal_cell = cell;
            turn->events |= OURO_EVENT_ATE | OURO_EVENT_RINGED;
        } else if (inside[cell] && ouro_cell_is(game, cell, OURO_IS_FRAGILE)) {
            ouro_piece_break(game, cell);
            turn->events |= OURO_EVENT_RINGED;
        }
    }
}

// Only the step that closes a ring counts, or one round the whole board would score for ever.
static void after(OuroTurn *turn) {
    OuroGame *game = turn->game;
    bool was_closed = game->lists.ringed;
    game->lists.ringed = false;
    for (int seat = 0; seat < game->snake_count; seat++) {
        const OuroSnake *snake = &game->snakes[seat];
        // Where a body can be crossed, the head may also land on the tail itself.
        if (snake->head == turn->left[seat].cell ||
            (snake->head == snake->tail && snake->length > 1)) {
            game->lists.ringed = true;
            if (!was_closed) {
                close_ring(turn, seat);
            }
        }
    }
}

// So that the very first food can be ringed.
static void start(OuroGame *game, bool placed) {
    if (!placed && game->rules.width * game->rules.height >= ROOMY_AREA) {
        game->lists.growing += OURO_SHORTEST_RING - OURO_START_LENGTH;
    }
}

const OuroTwist ouro_twist_ring = {
    .traits = OURO_SHOWS_TAIL_AS_TARGET,
    .start = start,
    .after = after,
    .preview = {.keys = "RRUULLDDDRRR",
                .board = "........\n"
                         "........\n"
                         "....*...\n"
                         ">>>@....\n"
                         "^.......\n"
                         "^<<.....\n"},
};
