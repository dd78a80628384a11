// Puts what lies on a game's board into a scene: what has moved, come and gone too.
#include "view/scene/instant.h"

static int count_pieces(const OuroGame *game) {
    return game->listed ? game->lists.piece_count : 0;
}

// What lies on a cell without being in the list of pieces, or OURO_TILE_FREE.
static unsigned unlisted_tile(const OuroGame *game, int cell) {
    unsigned tile = game->tiles[cell];
    bool unlisted = tile == OURO_TILE_RUBBLE || (tile == OURO_TILE_FOOD && !count_pieces(game));
    return unlisted ? tile : OURO_TILE_FREE;
}

static void add_tiles(Scene *scene, const Instant *instant) {
    for (int cell = 0; cell < ouro_cell_count(instant->game); cell++) {
        unsigned tile = unlisted_tile(instant->game, cell);
        unsigned was = unlisted_tile(instant->before, cell);
        if (tile) {
            scene_add_item(scene, tile, cell, tile == was ? ITEM_STAYS : ITEM_COMES);
        } else if (was) {
            scene_add_item(scene, was, cell, ITEM_GOES);
        }
    }
}

void scene_place_items(Scene *scene, const Instant *instant) {
    add_tiles(scene, instant);
    if (count_pieces(instant->game) + count_pieces(instant->before) > 0) {
        scene_place_pieces(scene, instant);
    }
}
