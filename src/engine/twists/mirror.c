// Mirror: a second snake makes every move mirrored through the centre.
#include "engine/board/bodies.h"
#include "engine/board/snake.h"
#include "engine/twists/common/places.h"
#include "engine/twists/common/twist.h"

static OuroCell mirrored(const OuroGame *game, OuroCell cell) {
    return (OuroCell)(ouro_cell_count(game) - 1 - cell);
}

// On the middle row the twins would start against each other.
static void leave_the_middle(OuroGame *game) {
    int rows =
        game->rules.height - 1 - game->rules.height / 4 - ouro_cell_y(game, game->snakes[0].head);
    for (int index = 0; index < game->snakes[0].length; index++) {
        OuroSegment segment = ouro_segments(game, 0)[index];
        segment.cell += rows * game->stride;
        ouro_body_replace(game, 0, index, segment);
    }
}

// Where a segment of the twin lies if the twin's head is on `head`. 0 if that is not a free cell.
static OuroCell twin_cell(const OuroGame *game, OuroCell head, int index) {
    OuroCell first = game->snakes[0].head;
    OuroCell own = ouro_segments(game, 0)[index].cell;
    int x = ouro_cell_x(game, head) + ouro_cell_x(game, first) - ouro_cell_x(game, own);
    int y = ouro_cell_y(game, head) + ouro_cell_y(game, first) - ouro_cell_y(game, own);
    bool on_board = x >= 0 && y >= 0 && x < game->rules.width && y < game->rules.height;
    return on_board && game->tiles[ouro_cell_at(game, x, y)] == OURO_TILE_FREE
               ? ouro_cell_at(game, x, y)
               : 0;
}

// How poor a start a cell is for the twin's head: 0 for the mirrored place with as much room ahead
// as the first snake has, and INT16_MAX where the twin does not fit.
static int cost_of_start(const OuroGame *game, OuroCell head) {
    const OuroSnake *first = &game->snakes[0];
    for (int index = 0; index < first->length; index++) {
        if (!twin_cell(game, head, index)) {
            return INT16_MAX;
        }
    }
    int lacking = ouro_runway(game, first->head, first->heading, OURO_FAIR_STEPS) -
                  ouro_runway(game, head, ouro_opposite(first->heading), OURO_FAIR_STEPS);
    return ouro_distance(game, head, mirrored(game, first->head)) +
           (lacking > 0 ? lacking * 2 * OURO_MAX_SIDE : 0);
}

// A maze need not be symmetric, and the twin then takes the best place that there is, or 0.
static OuroCell find_twin_head(const OuroGame *game) {
    OuroCell opposite = mirrored(game, game->snakes[0].head);
    if (cost_of_start(game, opposite) == 0) {
        return opposite;
    }
    OuroCell best = 0;
    int least = INT16_MAX;
    for (int cell = 0; cell < ouro_cell_count(game); cell++) {
        int cost = cost_of_start(game, (OuroCell)cell);
        if (cost < least) {
            best = (OuroCell)cell;
            least = cost;
        }
    }
    return best;
}

static void start(OuroGame *game, bool placed) {
    if (game->snake_count > 1) {
        return; // a text board has drawn it
    }
    if (!placed) {
        leave_the_middle(game);
    }
    OuroCell head = find_twin_head(game);
    if (!head || game->free_cells <= game->snakes[0].length) {
        return; // a maze too tight for a twin and a food is played alone
    }
    game->snake_count = OURO_MAX_TWINS;
    for (int index = 0; index < game->snakes[0].length; index++) {
        OuroSegment segment = ouro_segments(game, 0)[index];
        segment.cell = twin_cell(game, head, index);
        segment.way = (uint8_t)ouro_opposite(segment.way);
        ouro_body_insert(game, 1, index, segment);
    }
}

static void steer(const OuroGame *game, OuroDirection *inputs) {
    inputs[1] = ouro_opposite(ouro_steer(game->snakes[0].heading, inputs[0]));
}

const OuroTwist ouro_twist_mirror = {
    .start = start,
    .steer = steer,
    .preview = {.keys = "RRRUUULLL",
                .board = "....&<<.\n"
                         "........\n"
                         "...*....\n"
                         "........\n"
                         "........\n"
                         ".>>@....\n"},
};
