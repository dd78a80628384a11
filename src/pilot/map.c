// The board as the autopilot sees it: which cells join, which way the lanes run, where food lies.
#include "pilot/map.h"

#include <string.h>

static bool can_visit(const OuroGame *game, OuroCell cell) {
    OuroTile tile = ouro_tile(game, cell);
    return tile == OURO_TILE_FREE || tile == OURO_TILE_FOOD || tile == OURO_TILE_SNAKE;
}

// Opposite edges must run opposite ways, so on an odd side the first two lines share a lane.
static int lane_number(int line, int side) {
    return side % 2 == 1 && line > 0 ? line - 1 : line;
}

// Rows run right and left by turns, and columns up and down. The pattern is placed so that the
// standard start heads along its row and the edges form a ring.
static void join_cell(OuroMap *map, const OuroGame *game, int x, int y) {
    int start = lane_number(map->height / 2, map->height);
    OuroDirection row = (lane_number(y, map->height) + start) % 2 == 0 ? OURO_RIGHT : OURO_LEFT;
    OuroDirection column = (lane_number(x, map->width) + start) % 2 == 0 ? OURO_UP : OURO_DOWN;
    const OuroDirection ways[] = {row, column, ouro_opposite(row), ouro_opposite(column)};
    OuroCell cell = ouro_cell_at(game, x, y);
    map->walls[cell] = 0;
    for (int exit = 0; exit < OURO_DIRECTIONS; exit++) {
        OuroCell next = ouro_neighbour(game, cell, ways[exit]);
        map->exits[cell][exit] = can_visit(game, next) ? next : OURO_NO_CELL;
        map->walls[cell] += !can_visit(game, next);
    }
    map->has_food[cell] = ouro_tile(game, cell) == OURO_TILE_FOOD;
    map->foods += map->has_food[cell];
    map->cells[map->area++] = cell;
}

// 1 or -1, as on a chessboard.
static int colour(const OuroGame *game, OuroCell cell) {
    return (ouro_cell_x(game, cell) + ouro_cell_y(game, cell)) % 2 == 0 ? 1 : -1;
}

static void find_spares(OuroMap *map, const OuroGame *game) {
    // Wrapping round an odd side joins cells of one colour, so the colours need not balance.
    bool colours_alternate = !map->wrap || (map->width % 2 == 0 && map->height % 2 == 0);
    int surplus = 0;
    for (int i = 0; i < map->area && colours_alternate; i++) {
        surplus += colour(game, map->cells[i]);
    }
    map->spares = surplus < 0 ? -surplus : surplus;
    for (int i = 0; i < map->area; i++) {
        map->may_be_spare[map->cells[i]] = surplus * colour(game, map->cells[i]) > 0;
    }
}

void ouro_map_read(OuroMap *map, const OuroGame *game) {
    map->width = game->rules.width;
    map->height = game->rules.height;
    map->stride = game->stride;
    map->wrap = game->rules.wrap;
    map->cell_count = ouro_cell_count(game);
    map->area = 0;
    map->foods = 0;
    memset(map->exits, 0, (size_t)map->cell_count * sizeof map->exits[0]);
    map->has_food[OURO_NO_CELL] = false;
    for (int y = 0; y < map->height; y++) {
        for (int x = 0; x < map->width; x++) {
            if (can_visit(game, ouro_cell_at(game, x, y))) {
                join_cell(map, game, x, y);
            }
        }
    }
    find_spares(map, game);
    map->side = (map->width + map->height) / 2;
    map->lanes_suffice =
        map->width % 2 == 0 && map->height % 2 == 0 && map->area == map->width * map->height;
}
