// How far something that is pushed has to go: a search backward from the marks.
#include "engine/twists/common/pushes.h"

#include "engine/twists/common/places.h"

#include <string.h>

static bool gives_way(const OuroGame *game, OuroCell cell) {
    return !ouro_is_fixed(game, cell) || ouro_cell_is(game, cell, OURO_IS_PUSHABLE);
}

static bool all_are_counted(const OuroGame *game, const OuroPushes *pushes) {
    for (int index = 0; index < game->lists.piece_count; index++) {
        const OuroPiece *piece = &game->lists.pieces[index];
        if (ouro_tiles[piece->tile].flags & OURO_IS_PUSHABLE &&
            pushes->counts[piece->cell] == OURO_UNPUSHABLE) {
            return false;
        }
    }
    return true;
}

static void add(OuroPushes *pushes, OuroCell cell, int count) {
    pushes->counts[cell] = (uint8_t)count;
    pushes->cells[pushes->cell_count++] = cell;
}

void ouro_count_pushes(const OuroGame *game, int least, OuroPushes *pushes) {
    pushes->cell_count = 0;
    memset(pushes->counts, OURO_UNPUSHABLE, (size_t)ouro_cell_count(game));
    for (int index = 0; index < game->lists.piece_count; index++) {
        if (game->lists.pieces[index].tile == OURO_TILE_MARK) {
            add(pushes, game->lists.pieces[index].cell, 0);
        }
    }
    // Each round finds the cells that need one push more than those of the round before.
    for (int count = 1, next = 0; count < OURO_UNPUSHABLE && next < pushes->cell_count; count++) {
        if (count > least && all_are_counted(game, pushes)) {
            return;
        }
        for (int end = pushes->cell_count; next < end; next++) {
            for (OuroDirection way = 0; way < OURO_DIRECTIONS; way++) {
                // It came from this cell, and the head from the one behind that.
                OuroCell from = ouro_neighbour(game, pushes->cells[next], way);
                if (pushes->counts[from] == OURO_UNPUSHABLE && gives_way(game, from) &&
                    gives_way(game, ouro_neighbour(game, from, way))) {
                    add(pushes, from, count);
                }
            }
        }
    }
}
