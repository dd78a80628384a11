// A wave spreads from the cell a step at a time, and on each step every tail frees a cell for it.
// Most boards are open enough that a look along a few straight lines gives the same answer sooner.
#include "pilot/room.h"

#include "base/numbers.h"
#include "engine/twists/common/places.h"

#include <string.h>

void ouro_room_map_read(OuroRoomMap *map, const OuroGame *game) {
    map->game = game;
    const uint8_t *end = &game->tiles[ouro_cell_count(game)];
    map->is_still = game->food_cells == 0 && ouro_rules_have(&game->rules, OURO_TRAIT_KEEPS_TAIL);
    if (map->is_still) {
        ouro_cells_vacant(&map->vacant, game);
    }
    map->food_count = 0;
    for (const uint8_t *tile = game->tiles;
         (tile = memchr(tile, OURO_TILE_FOOD, (size_t)(end - tile))); tile++) {
        map->foods[map->food_count++] = (OuroCell)(tile - game->tiles);
    }
}

// How many free cells or foods lie straight ahead of a cell, up to `most`.
static int open_run(const OuroGame *game, OuroCell cell, OuroDirection way, int most) {
    for (int count = 0; count < most; count++) {
        cell = ouro_neighbour(game, cell, way);
        if (game->tiles[cell] != OURO_TILE_FREE && game->tiles[cell] != OURO_TILE_FOOD) {
            return count;
        }
    }
    return most;
}

// Whether one of the two ways with a single bend is open. Each is looked along from both ends.
static bool bend_is_open(const OuroGame *game, OuroCell from, OuroCell to) {
    OuroPoint offset = ouro_offset(game, from, to);
    OuroDirection ways[2] = {offset.x > 0 ? OURO_RIGHT : OURO_LEFT,
                             offset.y > 0 ? OURO_DOWN : OURO_UP};
    int steps[2] = {magnitude(offset.x), magnitude(offset.y)};
    for (int first = 0, second = 1; first < 2; first++, second--) {
        int back = larger(steps[second] - 1, 0);
        if (open_run(game, from, ways[first], steps[first]) == steps[first] &&
            open_run(game, to, ouro_opposite(ways[second]), back) == back) {
            return true;
        }
    }
    return false;
}

// If the way to the nearest food needs no detour, no wave could find a shorter one.
static int look_for_food(const OuroRoomMap *map, OuroCell start) {
    OuroCell nearest = 0;
    int least = OURO_NO_FOOD_DISTANCE;
    for (int index = 0; index < map->food_count; index++) {
        int distance = ouro_distance(map->game, start, map->foods[index]);
        if (distance < least) {
            nearest = map->foods[index];
            least = distance;
        }
    }
    return nearest && bend_is_open(map->game, start, nearest) ? least : OURO_NO_FOOD_DISTANCE;
}

// Looks less than half way across, so that with wrap no cell is counted from both sides.
static int look_for_cells(const OuroGame *game, OuroCell start, int enough) {
    int most = (smaller(game->rules.width, game->rules.height) - 1) / 2;
    int cells = 1;
    if (enough > 1 + OURO_DIRECTIONS * most) {
        return cells;
    }
    for (OuroDirection way = 0; way < OURO_DIRECTIONS && cells < enough; way++) {
        cells += open_run(game, start, way, smaller(most, enough - cells));
    }
    return cells;
}

// Opens the cell that each tail leaves on a step, counted from 1, and moves `tails` on.
static void free_tails(const OuroGame *game, int step, OuroCell start, OuroCell *tails,
                       OuroCellSet *dry) {
    const OuroSegment *end = game->lists.segments;
    for (int seat = 0; seat < game->snake_count; seat++) {
        int length = game->snakes[seat].length;
        end += length;
        if (step > length) {
            continue;
        }
        OuroCell left = tails[seat];
        if (step == length) {
            tails[seat] = 0;
        } else if (game->listed) {
            tails[seat] = end[-step - 1].cell;
        } else {
            tails[seat] = ouro_neighbour(game, left, ouro_body_direction(game, left));
        }
        if (left != tails[seat] && left != start) { // a stacked tail stays where it is
            ouro_cells_add(dry, game, left);
        }
    }
}

static void take_in_front(OuroRoom *room, const OuroCellSet *foods, const OuroWave *wave,
                          int distance, int enough) {
    uint64_t food = 0;
    for (int y = wave->top; y <= wave->bottom; y++) {
        food |= wave->front.rows[y] & foods->rows[y];
    }
    if (food && distance < room->food_distance) {
        room->food_distance = distance;
    }
    for (int y = wave->top; y <= wave->bottom && room->cells < enough; y++) {
        room->cells += __builtin_popcountll(wave->front.rows[y]);
    }
}

static bool is_measured(const OuroGame *game, OuroRoom room, int enough) {
    return room.cells >= enough &&
           (game->food_cells == 0 || room.food_distance < OURO_NO_FOOD_DISTANCE);
}

// A flood is quicker than a wave, but tells no distance.
static OuroRoom measure_by_flood(const OuroRoomMap *map, OuroCell start) {
    OuroCellSet cells;
    ouro_cells_none(&cells, map->game);
    ouro_cells_add(&cells, map->game, start);
    ouro_cells_flood(&cells, &map->vacant, false);
    return (OuroRoom){ouro_cells_count(&cells), OURO_NO_FOOD_DISTANCE};
}

static OuroRoom measure_by_wave(const OuroRoomMap *map, OuroCell start, int enough,
                                int food_distance) {
    const OuroGame *game = map->game;
    OuroRoom room = {.food_distance = food_distance};
    OuroWave wave;
    OuroCellSet foods;
    ouro_cells_vacant(&wave.dry, game);
    ouro_cells_none(&foods, game);
    for (int index = 0; index < map->food_count; index++) {
        ouro_cells_add(&foods, game, map->foods[index]);
        ouro_cells_add(&wave.dry, game, map->foods[index]);
    }
    ouro_wave_begin(&wave, game);
    ouro_wave_add(&wave, ouro_cell_x(game, start), ouro_cell_y(game, start));
    bool tails_stay = ouro_rules_have(&game->rules, OURO_TRAIT_KEEPS_TAIL);
    OuroCell tails[OURO_SEAT_LIMIT];
    for (int seat = 0; seat < game->snake_count; seat++) {
        tails[seat] = game->snakes[seat].tail;
    }
    for (int distance = 0;; distance++) {
        take_in_front(&room, &foods, &wave, distance, enough);
        if (is_measured(game, room, enough)) {
            return room;
        }
        if (!tails_stay) {
            free_tails(game, distance + 1, start, tails, &wave.dry);
        }
        if (!ouro_wave_advance(&wave)) {
            return room;
        }
    }
}

OuroRoom ouro_room_measure(const OuroRoomMap *map, OuroCell start, int enough) {
    OuroRoom room = {look_for_cells(map->game, start, enough), look_for_food(map, start)};
    if (is_measured(map->game, room, enough)) {
        return room;
    }
    return map->is_still ? measure_by_flood(map, start)
                         : measure_by_wave(map, start, enough, room.food_distance);
}
