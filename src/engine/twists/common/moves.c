// What an input would make the snakes of a game with twists do. Planning changes nothing, so the
// step, the coach and a twist that wants to be fair can all ask the same question here.
#include "engine/twists/common/moves.h"

#include "engine/board/bodies.h"
#include "engine/board/hunters.h"
#include "engine/board/snake.h"

OuroMove ouro_move_toward(const OuroGame *game, int seat, OuroDirection way) {
    OuroMove move = {.way = way, .next = ouro_neighbour(game, game->snakes[seat].head, way)};
    const OuroTileInfo *tile = &ouro_tiles[game->tiles[move.next]];
    move.ending = tile->ending;
    if (tile->flags & OURO_IS_BODY) {
        int blocker = ouro_bodies_blocker(game, move.next, game->lists.growing > 0);
        if (blocker >= 0) {
            move.ending = blocker == seat ? OURO_ENDING_SELF : OURO_ENDING_TWIN;
        }
    } else if (tile->flags & OURO_IS_PUSHABLE) {
        OuroCell beyond = ouro_neighbour(game, move.next, way);
        if (game->tiles[beyond] == OURO_TILE_FREE || game->tiles[beyond] == OURO_TILE_MARK) {
            move.beyond = beyond;
            move.ending = OURO_ENDING_NONE;
        }
    }
    if (!move.ending) {
        move.ending = ouro_hunters_ending_at(game, move.next);
    }
    return move;
}

static bool want_one_cell(const OuroMove *a, const OuroMove *b) {
    return a->next == b->next || a->next == b->beyond || a->beyond == b->next ||
           (a->beyond && a->beyond == b->beyond);
}

static void judge_twins(const OuroGame *game, OuroMove *moves) {
    if (!moves[0].ending && !moves[1].ending && want_one_cell(&moves[0], &moves[1])) {
        moves[1].ending = OURO_ENDING_TWIN;
    }
    // A snake that does not move leaves its tail where it is.
    for (int seat = 0; seat < OURO_MAX_TWINS; seat++) {
        if (moves[1 - seat].ending && !moves[seat].ending &&
            ouro_bodies_blocker(game, moves[seat].next, true) == 1 - seat) {
            moves[seat].ending = OURO_ENDING_TWIN;
        }
    }
}

void ouro_moves_plan(const OuroGame *game, OuroDirection input, OuroMove *moves) {
    OuroDirection inputs[OURO_MAX_TWINS] = {input, OURO_NO_INPUT};
    const OuroTwist *twist;
    FOR_EACH_TWIST(twist, &game->rules) {
        if (twist->steer) {
            twist->steer(game, inputs);
        }
    }
    moves[0] = ouro_move_toward(game, 0, ouro_steer(game->snakes[0].heading, inputs[0]));
    moves[1] = (OuroMove){0};
    if (game->snake_count > 1) {
        moves[1] = ouro_move_toward(game, 1, ouro_steer(game->snakes[1].heading, inputs[1]));
        judge_twins(game, moves);
    }
}

bool ouro_moves_are_safe(const OuroGame *game, OuroDirection input) {
    OuroMove moves[OURO_MAX_TWINS];
    ouro_moves_plan(game, input, moves);
    return !moves[0].ending && !moves[1].ending;
}

// Whether a move stays safe whatever the rest of the step brings. Food may fall behind a crate, and
// a twin's meal may yet keep the tails where they are.
static bool is_sure(const OuroGame *game, const OuroMove *move) {
    return !move->ending && !move->beyond &&
           (game->snake_count == 1 || ouro_bodies_blocker(game, move->next, true) < 0);
}

bool ouro_heads_are_stranded(const OuroGame *game) {
    bool has_move = false;
    for (OuroDirection input = 0; input < OURO_DIRECTIONS; input++) {
        OuroMove moves[OURO_MAX_TWINS];
        ouro_moves_plan(game, input, moves);
        has_move |= is_sure(game, &moves[0]) && is_sure(game, &moves[1]);
    }
    for (int seat = 0; seat < game->snake_count; seat++) {
        has_move &= !ouro_hunters_ending_at(game, game->snakes[seat].head);
    }
    return !has_move && !game->lists.puzzle;
}
