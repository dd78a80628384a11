// Poison: each food has a bad twin, which makes every input mean its opposite for a while.
#include "engine/twists/common/pieces.h"
#include "engine/twists/common/places.h"
#include "engine/twists/common/twist.h"

enum {
    CONFUSED_STEPS = 8
};

static void serve(OuroGame *game, OuroServing *serving) {
    for (int food = 0; food < serving->count; food++) {
        OuroCell cell = ouro_draw_cell(game, ouro_is_away_from_heads, NULL);
        ouro_piece_add(game, cell, OURO_TILE_POISON, serving->group);
    }
}

static void steer(const OuroGame *game, OuroDirection *inputs) {
    if (game->lists.confusion > 0 && inputs[0] < OURO_NO_INPUT) {
        inputs[0] = ouro_opposite(inputs[0]);
    }
}

static void enter(OuroTurn *turn, int seat) {
    const OuroPiece *piece = ouro_piece_at(turn->game, turn->game->snakes[seat].head);
    if (piece && piece->tile == OURO_TILE_POISON) {
        ouro_piece_break(turn->game, piece->cell);
        turn->events |= OURO_EVENT_POISONED;
    }
}

static void after(OuroTurn *turn) {
    OuroLists *lists = &turn->game->lists;
    lists->confusion -= lists->confusion > 0;
    if (turn->events & OURO_EVENT_POISONED) {
        lists->confusion = CONFUSED_STEPS;
    }
}

const OuroTwist ouro_twist_poison = {
    .traits = OURO_KEEPS_FOOD,
    .steer = steer,
    .enter = enter,
    .after = after,
    .serve = serve,
    .preview = {.keys = "RRRRUUURRRRR",
                .board = "........\n"
                         ">>@..!..\n"
                         "........\n"
                         "........\n"
                         ".*......\n"
                         "........\n"},
};
