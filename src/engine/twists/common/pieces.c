// Pieces are the things that lie on the board in a game with twists: foods, keys, crates and the
// like. A tile cannot say which key opens which box, and a body may lie over it, so they are listed
// too.
#include "engine/twists/common/pieces.h"

#include "engine/board/bodies.h"

// `piece_count` if there is none.
static int index_at(const OuroLists *lists, OuroCell cell) {
    int index = 0;
    while (index < lists->piece_count && lists->pieces[index].cell != cell) {
        index++;
    }
    return index;
}

const OuroPiece *ouro_piece_at(const OuroGame *game, OuroCell cell) {
    int index = index_at(&game->lists, cell);
    return index < game->lists.piece_count ? &game->lists.pieces[index] : NULL;
}

const OuroPiece *ouro_piece_of(const OuroGame *game, int group, OuroTile tile) {
    for (int index = 0; index < game->lists.piece_count; index++) {
        const OuroPiece *piece = &game->lists.pieces[index];
        if (piece->group == group && piece->tile == tile) {
            return piece;
        }
    }
    return NULL;
}

bool ouro_pieces_have(const OuroGame *game, unsigned flags) {
    for (int index = 0; index < game->lists.piece_count; index++) {
        if (ouro_tiles[game->lists.pieces[index].tile].flags & flags) {
            return true;
        }
    }
    return false;
}

bool ouro_piece_add(OuroGame *game, OuroCell cell, OuroTile tile, int group) {
    OuroLists *lists = &game->lists;
    if (!cell || lists->piece_count == OURO_MAX_PIECES) {
        return false;
    }
    lists->pieces[lists->piece_count++] =
        (OuroPiece){.cell = cell, .tile = (uint8_t)tile, .group = (uint8_t)group};
    lists->unsettled = true;
    ouro_repaint(game, cell);
    return true;
}

void ouro_piece_move(OuroGame *game, OuroCell from, OuroCell to) {
    game->lists.pieces[index_at(&game->lists, from)].cell = to;
    ouro_repaint(game, from);
    ouro_repaint(game, to);
    game->lists.unsettled |= !ouro_cell_is(game, to, OURO_IS_LOOSE);
}

static void remove_piece(OuroGame *game, int index) {
    OuroLists *lists = &game->lists;
    OuroCell cell = lists->pieces[index].cell;
    for (lists->piece_count--; index < lists->piece_count; index++) {
        lists->pieces[index] = lists->pieces[index + 1];
    }
    lists->pieces[index] = (OuroPiece){0};
    ouro_repaint(game, cell);
}

void ouro_piece_break(OuroGame *game, OuroCell cell) {
    OuroLists *lists = &game->lists;
    int index = index_at(lists, cell);
    if (index < lists->piece_count) {
        lists->pieces[index].tile = ouro_tile_info(lists->pieces[index].tile)->content;
        if (lists->pieces[index].tile == OURO_TILE_FREE) {
            remove_piece(game, index);
        }
    }
    lists->unsettled = true;
    ouro_repaint(game, cell);
}

void ouro_group_clear(OuroGame *game, int group) {
    for (int index = game->lists.piece_count - 1; index >= 0; index--) {
        if (game->lists.pieces[index].group == group) {
            remove_piece(game, index);
        }
    }
    game->lists.owed_servings += !game->lists.puzzle;
}

int ouro_group_unused(const OuroGame *game) {
    bool used[UINT8_MAX + 1] = {false};
    for (int index = 0; index < game->lists.piece_count; index++) {
        used[game->lists.pieces[index].group] = true;
    }
    int group = 0;
    while (used[group]) {
        group++;
    }
    return group;
}
