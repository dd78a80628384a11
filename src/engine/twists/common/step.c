// Classic with twists: the start, and the order of a step.
//
// A step plans the moves, makes them, lets the twists react, and only then puts new things on the
// board. The twists are called at fixed moments through their hooks (see twist.h), so this file
// names none of them. Read ouro_twisted_step(), at the end, first.
#include "engine/twists/common/step.h"

#include "engine/board/bodies.h"
#include "engine/board/snake.h"
#include "engine/twists/common/meals.h"
#include "engine/twists/common/moves.h"
#include "engine/twists/common/pieces.h"

static OuroError lay_piece(OuroGame *game, OuroPlacement piece) {
    const OuroTileInfo *tile = ouro_tile_info(piece.tile);
    if (!tile || !(tile->flags & (OURO_IS_PIECE | OURO_IS_FRAGILE)) ||
        piece.x >= game->rules.width || piece.y >= game->rules.height) {
        return OURO_MAZE_BAD_PIECE;
    }
    OuroCell cell = ouro_cell_at(game, piece.x, piece.y);
    if (game->tiles[cell] != OURO_TILE_FREE) {
        return game->tiles[cell] == OURO_TILE_SEALED ? OURO_BOARD_SEALED_FOOD : OURO_MAZE_BAD_PIECE;
    }
    if (tile->flags & OURO_IS_PIECE) {
        ouro_piece_add(game, cell, piece.tile, piece.group);
    } else {
        ouro_set_tile(game, cell, piece.tile);
    }
    return tile->twists & ~game->rules.twists ? OURO_BOARD_NEEDS_TWIST : OURO_OK;
}

OuroError ouro_twisted_adopt(OuroGame *game, const OuroMaze *maze) {
    ouro_bodies_open(game);
    int piece_count = maze->present ? maze->piece_count : 0;
    game->lists.puzzle = maze->present && maze->puzzle;
    OuroError error = piece_count > OURO_MAX_PIECES ? OURO_BOARD_TOO_MANY_PIECES : OURO_OK;
    for (int index = 0; !error && index < piece_count; index++) {
        error = lay_piece(game, maze->pieces[index]);
    }
    const OuroTwist *twist;
    FOR_EACH_TWIST(twist, &game->rules) {
        if (twist->start) {
            twist->start(game, maze->present);
        }
    }
    return error;
}

static int count_servings(const OuroGame *game) {
    bool counted[UINT8_MAX + 1] = {false};
    int count = 0;
    for (int index = 0; index < game->lists.piece_count; index++) {
        const OuroPiece *piece = &game->lists.pieces[index];
        if (ouro_tile_info(piece->tile)->flags & OURO_IS_MEAL && !counted[piece->group]) {
            counted[piece->group] = true;
            count++;
        }
    }
    return count;
}

OuroError ouro_twisted_start(OuroGame *game, const OuroMaze *maze) {
    ouro_grid_lay_solo(game, maze);
    OuroError error = ouro_twisted_adopt(game, maze);
    if (error) {
        return error;
    }
    int missing = game->lists.puzzle ? 0 : game->rules.foods - count_servings(game);
    game->lists.owed_servings = (uint8_t)(missing > 0 ? missing : 0);
    ouro_serve_owed(game);
    if (!ouro_pieces_have(game, OURO_IS_MEAL)) {
        return game->lists.puzzle ? OURO_MAZE_NO_FOOD : OURO_MAZE_NO_ROOM;
    }
    return OURO_OK;
}

// The snakes stay where they were, facing what they would have hit.
static unsigned crash(OuroGame *game, const OuroMove *moves) {
    for (int seat = 0; seat < game->snake_count; seat++) {
        game->snakes[seat].heading = (uint8_t)moves[seat].way;
        game->snakes[seat].ending = (uint8_t)moves[seat].ending;
    }
    OuroEnding twins =
        moves[1].ending == OURO_ENDING_TWIN ? OURO_ENDING_TWIN : OURO_ENDING_TWIN_CRASHED;
    ouro_end_solo(game, OURO_DEAD, moves[0].ending ? moves[0].ending : twins);
    return OURO_EVENT_CRASHED;
}

static void advance(OuroTurn *turn, const OuroMove *moves) {
    OuroGame *game = turn->game;
    bool tails_stay = game->lists.growing > 0;
    for (int seat = 0; seat < game->snake_count; seat++) {
        if (moves[seat].ending) {
            continue;
        }
        OuroSegment head = {.cell = moves[seat].next, .way = (uint8_t)moves[seat].way};
        if (tails_stay && game->lists.segment_count < ouro_segment_limit(game)) {
            ouro_body_advance(game, seat, head);
        } else {
            turn->left[seat] = ouro_body_slide(game, seat, head);
        }
        turn->events |= OURO_EVENT_MOVED;
    }
    game->lists.growing -= tails_stay && turn->events & OURO_EVENT_MOVED;
}

static void arrive(OuroTurn *turn, int seat, bool moved) {
    const OuroTwist *twist;
    FOR_EACH_TWIST(twist, &turn->game->rules) {
        void (*hook)(OuroTurn *, int) = moved ? twist->enter : twist->wait;
        if (hook) {
            hook(turn, seat);
        }
    }
}

static void eat_what_was_entered(OuroTurn *turn, const OuroMove *moves) {
    for (int seat = 0; seat < turn->game->snake_count; seat++) {
        const OuroPiece *piece = ouro_piece_at(turn->game, moves[seat].next);
        if (!moves[seat].ending && piece && piece->tile == OURO_TILE_FOOD) {
            ouro_eat(turn, seat, piece->cell);
        }
    }
}

// The heads are where they will stay, so only now is it fair to put anything on the board.
static void settle(OuroTurn *turn) {
    OuroGame *game = turn->game;
    if (turn->unsettled && !game->lists.puzzle) {
        ouro_rescue_pieces(game);
    }
    ouro_serve_owed(game);
    if (ouro_pieces_have(game, OURO_IS_MEAL)) {
        return;
    }
    if (game->lists.puzzle) {
        ouro_end_solo(game, OURO_WON, OURO_ENDING_SOLVED);
    } else if (game->lists.owed_servings > 0) {
        ouro_end_solo(game, OURO_WON, OURO_ENDING_FULL_BOARD);
    }
}

unsigned ouro_twisted_step(OuroGame *game, OuroDirection input) {
    OuroMove moves[OURO_MAX_TWINS];
    ouro_moves_plan(game, input, moves);
    if ((moves[0].ending || moves[1].ending) && !ouro_any_twist(&game->rules, OURO_SPARES)) {
        return crash(game, moves);
    }

    OuroTurn turn = {.game = game};
    game->lists.lingers = false;
    advance(&turn, moves);
    for (int seat = 0; seat < game->snake_count; seat++) {
        arrive(&turn, seat, !moves[seat].ending);
    }
    eat_what_was_entered(&turn, moves);

    turn.unsettled = game->lists.unsettled;
    game->lists.unsettled = false;
    const OuroTwist *twist;
    FOR_EACH_TWIST(twist, &game->rules) {
        if (twist->after) {
            twist->after(&turn);
        }
    }
    if (game->status == OURO_PLAYING) {
        settle(&turn);
    }
    return turn.events;
}
