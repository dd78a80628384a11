// Flip: after each food, head and tail change places.
#include "engine/board/bodies.h"
#include "engine/twists/common/moves.h"

static void reverse_all(OuroGame *game) {
    for (int seat = 0; seat < game->snake_count; seat++) {
        ouro_body_reverse(game, seat);
    }
}

static void eat(OuroTurn *turn, int seat, int group) {
    (void)seat;
    (void)group;
    OuroGame *game = turn->game;
    if (turn->events & OURO_EVENT_FLIPPED) {
        return; // a second meal in one step must not undo the first
    }
    reverse_all(game);
    if (ouro_heads_are_stranded(game)) {
        reverse_all(game);
        return;
    }
    game->lists.lingers = true; // to let the eye find the new head
    turn->events |= OURO_EVENT_FLIPPED;
}

const OuroTwist ouro_twist_flip = {
    .traits = OURO_KEEPS_FOOD | OURO_KEEPS_CAP | OURO_MOVES_HEAD | OURO_SHOWS_TWO_HEADS,
    .eat = eat,
    .preview = {.keys = "RRR.",
                .board = "........\n"
                         "..>>@..*\n"
                         "..^.....\n"
                         "..^<<...\n"
                         "........\n"
                         "........\n"},
};
