// Where and when food falls in Melee.
#include "engine/melee/food.h"

#include "engine/board/food.h"
#include "engine/board/grid.h"
#include "engine/board/random.h"

enum {
    FOOD_PERCENT = 14,      // what Battlesnake's nominal 15 comes to in its engine
    CROWDED_AREA = 11 * 11, // below this, more than
    CROWDED_SNAKES = 4,     // so many snakes start with no food of their own
    DIAGONALS = 4,
};

// Twice the distance from the middle of a side, so that it is whole for an even side too.
static int off_centre(int place, int side) {
    return __builtin_abs(2 * place - (side - 1));
}

// Whether a step along one axis leads further out, from a place that is not in the middle.
static bool leads_out(int place, int step, int side) {
    return off_centre(place, side) > 1 && off_centre(place + step, side) > off_centre(place, side);
}

// Lists the free cells diagonally beside a head, but for the board's corners and its centre.
static int list_diagonals(const OuroGame *game, OuroCell head, bool outward, OuroCell *cells) {
    int width = game->rules.width;
    int height = game->rules.height;
    int x = ouro_cell_x(game, head);
    int y = ouro_cell_y(game, head);
    int count = 0;
    for (int diagonal = 0; diagonal < DIAGONALS; diagonal++) {
        int dx = diagonal % 2 ? 1 : -1;
        int dy = diagonal / 2 ? 1 : -1;
        int off = off_centre(x + dx, width) + off_centre(y + dy, height);
        OuroCell cell = ouro_cell_at(game, x + dx, y + dy);
        if (game->tiles[cell] == OURO_TILE_FREE && off > 0 && off < width + height - 2 &&
            (!outward || leads_out(x, dx, width) || leads_out(y, dy, height))) {
            cells[count++] = cell;
        }
    }
    return count;
}

// Two moves away, and on the side that faces the edge if the board has room there.
static void lay_food_near(OuroGame *game, OuroCell head) {
    OuroCell cells[DIAGONALS];
    int count = list_diagonals(game, head, true, cells);
    if (count == 0) {
        count = list_diagonals(game, head, false, cells);
    }
    if (count > 0) {
        ouro_grid_fill(game, cells[ouro_random_below(&game->random, count)], OURO_TILE_FOOD);
    }
}

// Never beside a head, where it would be a gift, unless that would leave the board with no food.
static void drop_away_from_heads(OuroGame *game) {
    OuroCell barred[OURO_SEAT_LIMIT * OURO_DIRECTIONS];
    int count = 0;
    for (int seat = 0; seat < game->snake_count; seat++) {
        for (OuroDirection way = 0; way < OURO_DIRECTIONS && game->snakes[seat].length > 0; way++) {
            OuroCell cell = ouro_neighbour(game, game->snakes[seat].head, way);
            if (game->tiles[cell] == OURO_TILE_FREE) {
                ouro_grid_fill(game, cell, OURO_TILE_SEALED);
                barred[count++] = cell;
            }
        }
    }
    ouro_food_drop(game);
    game->free_cells += count;
    while (count > 0) {
        game->tiles[barred[--count]] = OURO_TILE_FREE;
    }
    if (game->food_cells == 0) {
        ouro_food_drop(game);
    }
}

void ouro_melee_lay_food(OuroGame *game) {
    int width = game->rules.width;
    int height = game->rules.height;
    bool crowded = width * height < CROWDED_AREA && game->snake_count > CROWDED_SNAKES;
    for (int seat = 0; seat < game->snake_count && !crowded; seat++) {
        lay_food_near(game, game->snakes[seat].head);
    }
    // An even side has no middle, and a food beside that would be nearer to some snakes.
    if (width % 2 && height % 2) {
        ouro_grid_fill(game, ouro_cell_at(game, width / 2, height / 2), OURO_TILE_FOOD);
    } else if (game->food_cells == 0) {
        drop_away_from_heads(game);
    }
}

void ouro_melee_drop_food(OuroGame *game) {
    if (game->food_cells == 0 || ouro_random_below(&game->random, 100) < FOOD_PERCENT) {
        drop_away_from_heads(game);
    }
}
