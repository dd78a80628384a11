// What an input would make the snakes of a twisted game do. Nothing here changes a game.
#ifndef ENGINE_TWISTS_COMMON_MOVES_H
#define ENGINE_TWISTS_COMMON_MOVES_H

#include "engine/twists/common/twist.h"

typedef struct {
    OuroDirection way;
    OuroCell next;
    OuroCell beyond;   // where it would push what lies on `next`, or 0
    OuroEnding ending; // what it would run into, or OURO_ENDING_NONE
} OuroMove;

// The move of one snake, should any other stand still but for its tail.
OuroMove ouro_move_toward(const OuroGame *game, int seat, OuroDirection way);

// Writes a move for each snake.
void ouro_moves_plan(const OuroGame *game, OuroDirection input, OuroMove *moves);

bool ouro_moves_are_safe(const OuroGame *game, OuroDirection input);

// Whether it would be unfair to leave the heads here, with no safe move or under a hunter. Never
// so in a puzzle, where the player has all the time to see it coming.
bool ouro_heads_are_stranded(const OuroGame *game);

#endif
