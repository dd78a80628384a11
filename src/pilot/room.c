// A wave spreads from the cell a step at a time, and on each step every tail frees a cell for it.
#include "pilot/room.h"

#include <string.h>

void ouro_room_map_read(OuroRoomMap *map, const OuroGame *game) {
    map->game = game;
    ouro_cells_vacant(&map->open, game);
    ouro_cells_none(&map->food, game);
    for (int y = 0; y < map->open.height; y++) {
        for (uint64_t taken = ouro_row_full(&map->open) & ~map->open.rows[y]; taken;) {
            int x = ouro_row_take(&taken);
            map->food.rows[y] |= (uint64_t)(game->tiles[ouro_cell_at(game, x, y)] == OURO_TILE_FOOD)
                                 << x;
        }
        map->open.rows[y] |= map->food.rows[y];
    }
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

static void take_in_front(OuroRoom *room, const OuroRoomMap *map, const OuroWave *wave,
                          int distance, int enough) {
    uint64_t food = 0;
    for (int y = wave->top; y <= wave->bottom; y++) {
        food |= wave->front.rows[y] & map->food.rows[y];
    }
    if (food && distance < room->food_distance) {
        room->food_distance = distance;
    }
    for (int y = wave->top; y <= wave->bottom && room->cells < enough; y++) {
        room->cells += __builtin_popcountll(wave->front.rows[y]);
    }
}

OuroRoom ouro_room_measure(const OuroRoomMap *map, OuroCell start, int enough) {
    const OuroGame *game = map->game;
    OuroRoom room = {.food_distance = OURO_NO_FOOD_DISTANCE};
    OuroWave wave;
    memcpy(&wave.dry, &map->open,
           offsetof(OuroCellSet, rows) + game->rules.height * sizeof(uint64_t));
    ouro_wave_begin(&wave, game);
    ouro_wave_add(&wave, ouro_cell_x(game, start), ouro_cell_y(game, start));
    bool tails_stay = ouro_rules_have(&game->rules, OURO_TRAIT_KEEPS_TAIL);
    if (tails_stay && game->food_cells == 0 && enough > 0) {
        // Nothing depends on distance, and a flood is quicker than a wave.
        ouro_cells_flood(&wave.front, &wave.dry, false);
        room.cells = ouro_cells_count(&wave.front);
        return room;
    }
    OuroCell tails[OURO_SEAT_LIMIT];
    for (int seat = 0; seat < game->snake_count; seat++) {
        tails[seat] = game->snakes[seat].tail;
    }
    for (int distance = 0;; distance++) {
        take_in_front(&room, map, &wave, distance, enough);
        bool seeks_food = game->food_cells > 0 && room.food_distance == OURO_NO_FOOD_DISTANCE;
        if (!seeks_food && room.cells >= enough) {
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
