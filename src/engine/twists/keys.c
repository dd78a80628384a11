// Keys: food lies in a solid box until its key has been picked up.
#include "engine/twists/common/pieces.h"
#include "engine/twists/common/places.h"
#include "engine/twists/common/twist.h"

static void serve(OuroGame *game, OuroServing *serving) {
    // With no place for a box, a key would open nothing.
    if (ouro_draw_cell(game, ouro_stands_alone, NULL) &&
        ouro_piece_add(game, ouro_draw_cell(game, NULL, NULL), OURO_TILE_KEY, serving->group)) {
        serving->tile = OURO_TILE_BOX;
    }
}

static void enter(OuroTurn *turn, int seat) {
    OuroGame *game = turn->game;
    const OuroPiece *key = ouro_piece_at(game, game->snakes[seat].head);
    if (!key || key->tile != OURO_TILE_KEY) {
        return;
    }
    int group = key->group;
    ouro_piece_break(game, key->cell);
    for (const OuroPiece *box; (box = ouro_piece_of(game, group, OURO_TILE_BOX));) {
        ouro_piece_break(game, box->cell);
    }
    turn->events |= OURO_EVENT_UNLOCKED;
}

const OuroTwist ouro_twist_keys = {
    .traits = OURO_KEEPS_FOOD,
    .enter = enter,
    .serve = serve,
    .preview = {.keys = "RRRRDDDLLLL",
                .board = "........\n"
                         ">>@...k.\n"
                         "........\n"
                         "........\n"
                         "..b.....\n"
                         "........\n"},
};
