// Rubble: every second food leaves a wall cell, which touches no other.
#include "engine/board/bodies.h"
#include "engine/twists/common/places.h"
#include "engine/twists/common/twist.h"

enum {
    FOODS_PER_CELL = 2
};

static void eat(OuroTurn *turn, int seat, int group) {
    (void)seat;
    (void)group;
    turn->game->lists.owed_rubble += turn->game->lists.meals % FOODS_PER_CELL == 0;
}

// It falls only now, since a meal may still move the head. With no place for it, none falls.
static void after(OuroTurn *turn) {
    OuroGame *game = turn->game;
    for (; game->lists.owed_rubble > 0; game->lists.owed_rubble--) {
        OuroCell cell = ouro_draw_cell(game, ouro_stands_alone, NULL);
        if (cell) {
            ouro_set_tile(game, cell, OURO_TILE_RUBBLE);
            game->lists.unsettled = true;
        }
    }
}

const OuroTwist ouro_twist_rubble = {
    .traits = OURO_KEEPS_FOOD,
    .eat = eat,
    .after = after,
    .preview = {.keys = "RRRR",
                .board = ".......%\n"
                         ">>@.*.*.\n"
                         "........\n"
                         ".%......\n"
                         "....%...\n"
                         "........\n"},
};
