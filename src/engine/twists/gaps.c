// Gaps: every second body cell is a gap that the head may cross, and a food adds two cells.
//
// A gap stays where it was laid. If gaps slid along with the body, the cells beside a head would
// always be gaps or never, as on a chessboard they all have one colour.
#include "engine/board/bodies.h"
#include "engine/twists/common/twist.h"

static void set_gap(OuroGame *game, int seat, int index, bool gap) {
    OuroSegment segment = ouro_segments(game, seat)[index];
    segment.gap = gap;
    ouro_body_replace(game, seat, index, segment);
}

static void start(OuroGame *game, bool placed) {
    (void)placed;
    for (int seat = 0; seat < game->snake_count; seat++) {
        for (int index = 1; index < game->snakes[seat].length; index += 2) {
            set_gap(game, seat, index, true);
        }
    }
}

static void enter(OuroTurn *turn, int seat) {
    OuroGame *game = turn->game;
    set_gap(game, seat, 0, game->snakes[seat].length > 1 && !ouro_segments(game, seat)[1].gap);
}

static void eat(OuroTurn *turn, int seat, int group) {
    (void)seat;
    (void)group;
    turn->game->lists.growing++;
}

const OuroTwist ouro_twist_gaps = {
    .traits = OURO_KEEPS_FOOD,
    .start = start,
    .enter = enter,
    .eat = eat,
    .preview = {.keys = "UUUURRRRD",
                .board = "...*....\n"
                         ">>>>>>v.\n"
                         "^.....v.\n"
                         "^.....v.\n"
                         "^..@..v.\n"
                         "...^<<<.\n"},
};
