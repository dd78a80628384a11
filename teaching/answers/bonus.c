// Bonus: every third food is worth three points.
#include "engine/twists/common/twist.h"

#include <stdio.h>

// The snake has just eaten. The meal is counted, and has scored its one point.
static void eat(OuroTurn *turn, int seat, int group) {
    OuroGame *game = turn->game;
    if (game->lists.meals % 3 == 0) {
        game->score += 2;
    }
    printf("Meal %u, score %u\n", game->lists.meals, game->score);
}

// Your twist borrows the place of Rubble.
const OuroTwist ouro_twist_rubble = {.eat = eat};
