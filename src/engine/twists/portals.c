// Portals: food comes in pairs, and the head that eats one comes out of the other.
#include "engine/board/bodies.h"
#include "engine/twists/common/moves.h"
#include "engine/twists/common/pieces.h"
#include "engine/twists/common/places.h"

static void put_head(OuroGame *game, int seat, OuroCell cell) {
    OuroSegment head = *ouro_segments(game, seat);
    head.cell = cell;
    ouro_body_replace(game, seat, 0, head);
}

// The exit itself, or if that would be fatal the nearest free cell that is not.
static OuroCell fair_exit(OuroGame *game, int seat, OuroCell exit) {
    OuroCell best = exit;
    int least = ouro_heads_are_stranded(game) ? 2 * OURO_MAX_SIDE : 0;
    for (int cell = 0; least > 0 && cell < ouro_cell_count(game); cell++) {
        if (game->tiles[cell] != OURO_TILE_FREE ||
            ouro_distance(game, exit, (OuroCell)cell) >= least) {
            continue;
        }
        put_head(game, seat, (OuroCell)cell);
        if (!ouro_heads_are_stranded(game)) {
            best = (OuroCell)cell;
            least = ouro_distance(game, exit, best);
        }
    }
    return best;
}

static void eat(OuroTurn *turn, int seat, int group) {
    OuroGame *game = turn->game;
    const OuroPiece *partner = ouro_piece_of(game, group, OURO_TILE_FOOD);
    if (!partner || game->tiles[partner->cell] != OURO_TILE_FOOD) {
        return; // there was no room for it, or another head is on it
    }
    OuroCell exit = partner->cell;
    ouro_piece_break(game, exit);
    put_head(game, seat, exit);
    put_head(game, seat, fair_exit(game, seat, exit));
    turn->events |= OURO_EVENT_JUMPED;
}

const OuroTwist ouro_twist_portals = {
    .traits = OURO_KEEPS_FOOD | OURO_MOVES_HEAD | OURO_PAIRS_FOOD,
    .eat = eat,
    .preview = {.keys = "RRRRRRRR",
                .board = "........\n"
                         ">>>@..1.\n"
                         "........\n"
                         "........\n"
                         ".1......\n"
                         "........\n"},
};
