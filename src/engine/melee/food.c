// Where and when food falls in Melee.
#include "engine/melee/food.h"

#include "engine/board/food.h"
#include "engine/board/grid.h"
#include "engine/board/random.h"
#include "engine/melee/hazards.h"

enum {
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

// Seals the free cells where a map allows no food: all but its places for food, or if it has none,
// the hazards that would kill even a full snake. A sealed cell is not free, so no food falls on it.
static void seal_by_map(OuroGame *game) {
    if (!game->hazards.mapped) {
        return;
    }
    int count = ouro_cell_count(game);
    bool has_places = false;
    for (int cell = 0; cell < count; cell++) {
        has_places |= ouro_hazard_map_at(game, (OuroCell)cell) == OURO_MAP_FOOD;
    }
    for (int index = 0; index < count; index++) {
        OuroCell cell = (OuroCell)index;
        bool barred = has_places ? ouro_hazard_map_at(game, cell) != OURO_MAP_FOOD
                                 : ouro_is_deadly(game, cell);
        if (barred && game->tiles[cell] == OURO_TILE_FREE) {
            ouro_grid_fill(game, cell, OURO_TILE_SEALED);
        }
    }
}

static void unseal_map(OuroGame *game) {
    for (int cell = 0; game->hazards.mapped && cell < ouro_cell_count(game); cell++) {
        if (game->tiles[cell] == OURO_TILE_SEALED) {
            game->tiles[cell] = OURO_TILE_FREE;
            game->free_cells++;
        }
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
    if (game->rules.ruleset == OURO_RULESET_CONSTRICTOR) {
        return;
    }
    seal_by_map(game);
    int width = game->rules.width;
    int height = game->rules.height;
    bool crowded = width * height < CROWDED_AREA && game->snake_count > CROWDED_SNAKES;
    for (int seat = 0; seat < game->snake_count && !crowded; seat++) {
        lay_food_near(game, game->snakes[seat].head);
    }
    // An even side has no middle, and a food beside that would be nearer to some snakes.
    OuroCell centre = ouro_cell_at(game, width / 2, height / 2);
    if (width % 2 && height % 2 && game->tiles[centre] == OURO_TILE_FREE) {
        ouro_grid_fill(game, centre, OURO_TILE_FOOD);
    } else if (game->food_cells == 0) {
        drop_away_from_heads(game);
    }
    unseal_map(game);
}

void ouro_melee_drop_food(OuroGame *game) {
    int wanted = game->rules.minimum_food - game->food_cells;
    if (wanted <= 0) {
        // Battlesnake's engine gives one chance in 100 fewer than its setting says.
        wanted = ouro_random_below(&game->random, 100) < game->rules.food_chance - 1;
    }
    if (wanted == 0 || game->rules.ruleset == OURO_RULESET_CONSTRICTOR) {
        return;
    }
    seal_by_map(game);
    while (wanted-- > 0) {
        drop_away_from_heads(game);
    }
    unseal_map(game);
}
