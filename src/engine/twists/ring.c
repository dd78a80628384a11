// Ring: a snake that catches its own tail scores the food inside, and breaks what can be broken.
#include "engine/twists/common/pieces.h"
#include "engine/twists/common/places.h"
#include "engine/twists/common/twist.h"

enum {
    ROOMY_AREA = 64,
};

static bool touches_edge(const OuroCellSet *region) {
    uint64_t sides = 1U | (uint64_t)1 << (region->width - 1);
    bool touches = region->rows[0] || region->rows[region->height - 1];
    for (int y = 0; y < region->height; y++) {
        touches |= (region->rows[y] & sides) != 0;
    }
    return touches;
}

// The body cuts the board into regions. They spread through corners too, so that a bend where the
// ring touches itself encloses nothing. Any that reaches an edge is outside; with wrap, the
// largest.
static void find_inside(const OuroGame *game, int seat, OuroCellSet *inside) {
    OuroCellSet region;
    ouro_cells_none(&region, game);
    for (int index = 0; index < game->snakes[seat].length; index++) {
        ouro_cells_add(&region, game, ouro_segments(game, seat)[index].cell);
    }
    ouro_cells_all(inside, game);
    ouro_cells_remove(inside, &region);
    OuroCellSet rest = *inside;
    OuroCellSet largest;
    ouro_cells_none(&largest, game);
    while (ouro_cells_count(&rest) > 0) {
        ouro_cells_none(&region, game);
        ouro_cells_add(&region, game, ouro_cells_pick(&rest, game, 0));
        ouro_cells_flood(&region, &rest, true);
        ouro_cells_remove(&rest, &region);
        if (!game->rules.wrap && touches_edge(&region)) {
            ouro_cells_remove(inside, &region);
        } else if (game->rules.wrap && ouro_cells_count(&region) > ouro_cells_count(&largest)) {
            largest = region;
        }
    }
    ouro_cells_remove(inside, &largest);
}

static void take_inside(OuroTurn *turn, OuroCell cell) {
    OuroGame *game = turn->game;
    if (game->tiles[cell] == OURO_TILE_FOOD) {
        ouro_group_clear(game, ouro_piece_at(game, cell)->group);
        game->score += OURO_RING_POINTS;
        game->lists.meal_cell = cell;
        turn->events |= OURO_EVENT_ATE | OURO_EVENT_RINGED;
    } else if (ouro_cell_is(game, cell, OURO_IS_FRAGILE)) {
        ouro_piece_break(game, cell);
        turn->events |= OURO_EVENT_RINGED;
    }
}

static void close_ring(OuroTurn *turn, int seat) {
    OuroCellSet inside;
    find_inside(turn->game, seat, &inside);
    for (int y = 0; y < inside.height; y++) {
        while (inside.rows[y]) {
            take_inside(turn, ouro_cell_at(turn->game, ouro_row_take(&inside.rows[y]), y));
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
            if (!was_closed && snake->length >= OURO_SHORTEST_RING) {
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
