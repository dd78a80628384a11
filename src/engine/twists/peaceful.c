// Peaceful: nothing kills. A blocked snake waits, and one that is shut in shrinks until it is not.
#include "engine/board/bodies.h"
#include "engine/twists/common/moves.h"

static bool is_shut_in(const OuroGame *game, int seat) {
    for (OuroDirection way = 0; way < OURO_DIRECTIONS; way++) {
        if (way != ouro_opposite(game->snakes[seat].heading) &&
            !ouro_move_toward(game, seat, way).ending) {
            return false;
        }
    }
    return true;
}

static void wait(OuroTurn *turn, int seat) {
    OuroGame *game = turn->game;
    int length = game->snakes[seat].length;
    if (!is_shut_in(game, seat)) {
        return;
    }
    if (length > 1) {
        ouro_body_remove(game, seat, length - 1);
    } else {
        ouro_body_reverse(game, seat); // a head alone can turn round in a dead end
    }
}

const OuroTwist ouro_twist_peaceful = {
    .traits = OURO_KEEPS_MOVES | OURO_KEEPS_FOOD | OURO_SPARES,
    .wait = wait,
    .preview = {.keys = "RRRRRRRRDDD",
                .board = "......#.\n"
                         ">>>@..#.\n"
                         "......#.\n"
                         "........\n"
                         ".....*..\n"
                         "........\n"},
};
