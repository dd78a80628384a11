// How far something that is pushed has to go: a search backward from the marks.
#include "engine/twists/common/pushes.h"

#include "engine/twists/common/places.h"

#include <string.h>

static bool gives_way(const OuroGame *game, OuroCell cell) {
    return !ouro_is_fixed(game, cell) || ouro_cell_is(game, cell, OURO_IS_PUSHABLE);
}

void ouro_count_pushes(const OuroGame *game, uint8_t *pushes) {
    OuroCell queue[OURO_MAX_AREA];
    int count = 0;
    memset(pushes, OURO_UNPUSHABLE, (size_t)ouro_cell_count(game));
    for (int index = 0; index < game->lists.piece_count; index++) {
        if (game->lists.pieces[index].tile == OURO_TILE_MARK) {
            queue[count] = game->lists.pieces[index].cell;
            pushes[queue[count++]] = 0;
        }
    }
    for (int index = 0; index < count && pushes[queue[index]] < OURO_UNPUSHABLE - 1; index++) {
        for (OuroDirection way = 0; way < OURO_DIRECTIONS; way++) {
            // It came from this cell, and the head from the one behind that.
            OuroCell from = ouro_neighbour(game, queue[index], way);
            if (pushes[from] == OURO_UNPUSHABLE && gives_way(game, from) &&
                gives_way(game, ouro_neighbour(game, from, way))) {
                pushes[from] = pushes[queue[index]] + 1;
                queue[count++] = from;
            }
        }
    }
}
