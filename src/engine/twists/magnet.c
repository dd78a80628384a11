// Magnet: food near a head moves a cell toward it on each step, and at last into its mouth.
#include "engine/twists/common/meals.h"
#include "engine/twists/common/pieces.h"
#include "engine/twists/common/places.h"

static int sign(int number) {
    return (number > 0) - (number < 0);
}

// Returns whether the food has got to the head. It goes round what blocks a diagonal.
static bool pull(OuroGame *game, OuroCell food, OuroCell head) {
    OuroPoint offset = ouro_offset(game, food, head);
    int dx = sign(offset.x);
    int dy = sign(offset.y);
    const int shifts[][2] = {{dx, dy}, {dx, 0}, {0, dy}};
    for (size_t index = 0; index < sizeof shifts / sizeof *shifts; index++) {
        OuroCell next = ouro_shifted(game, food, shifts[index][0], shifts[index][1]);
        if (!ouro_shift_is_open(game, food, shifts[index][0], shifts[index][1])) {
            continue;
        }
        if (next == head) {
            return true;
        }
        if (game->tiles[next] == OURO_TILE_FREE) {
            ouro_piece_move(game, food, next);
            break;
        }
    }
    return false;
}

// -1 if none is within reach.
static int nearest_seat(const OuroGame *game, OuroCell cell) {
    int nearest = -1;
    int least = OURO_MAGNET_REACH + 1;
    for (int seat = 0; seat < game->snake_count; seat++) {
        int distance = ouro_distance(game, cell, game->snakes[seat].head);
        if (distance < least) {
            nearest = seat;
            least = distance;
        }
    }
    return nearest;
}

// One meal a step: any other food that is due waits at the mouth.
static void after(OuroTurn *turn) {
    OuroGame *game = turn->game;
    OuroCell meal = 0;
    int eater = 0;
    for (int index = 0; index < game->lists.piece_count; index++) {
        OuroCell cell = game->lists.pieces[index].cell;
        int seat = game->tiles[cell] == OURO_TILE_FOOD ? nearest_seat(game, cell) : -1;
        if (seat >= 0 && pull(game, cell, game->snakes[seat].head) && !meal) {
            meal = cell;
            eater = seat;
        }
    }
    if (meal && !(turn->events & OURO_EVENT_ATE)) {
        ouro_eat(turn, eater, meal);
    }
}

const OuroTwist ouro_twist_magnet = {
    .traits = OURO_SHOWS_REACH,
    .after = after,
    .preview = {.keys = "RRRRR",
                .board = ".....*..\n"
                         "........\n"
                         ">>@.....\n"
                         "........\n"
                         "........\n"
                         ".......*\n"},
};
