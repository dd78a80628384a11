// A twist is a set of functions that the game calls when something happens.
#include "engine/twists/common/twist.h"

#include <stdio.h>

// The snake has just eaten, and has grown by one.
static void eat(OuroTurn *turn, int seat, int group) {
    OuroGame *game = turn->game;
    game->lists.growing += 1;
    printf("Length %d, growing %d\n", game->snakes[seat].length, game->lists.growing);
}

// Your twist borrows the place of Rubble.
const OuroTwist ouro_twist_rubble = {.eat = eat};
