// A twist of your own. Some things that it can do:
//
//     game->score += 2;
//     game->lists.growing += 3;                    the tail waits for three steps
//     game->lists.lingers = true;                  the next step takes twice as long
//     ouro_body_reverse(game, 0);                  head and tail change places
//     ouro_body_remove(game, 0, length - 1);       the tail comes off; leave at least the head
//
// with `OuroGame *game = turn->game;` and `int length = game->snakes[0].length;`.
#include "engine/board/bodies.h"
#include "engine/twists/common/twist.h"

#include <stdio.h> // for printf()

// The snake has just eaten.
static void eat(OuroTurn *turn, int seat, int group) {
    ouro_body_reverse(turn->game, 0);
}

// The snake has just moved. This is step number turn->game->steps.
static void after(OuroTurn *turn) {
}

// Your twist borrows the place of Rubble. twist.h has more moments to choose from.
const OuroTwist ouro_twist_rubble = {.eat = eat, .after = after};
