// The pieces of a listed game. Adding or removing one moves the others in the list, so they are
// known by their cells.
#ifndef ENGINE_TWISTS_COMMON_PIECES_H
#define ENGINE_TWISTS_COMMON_PIECES_H

#include "ouro/game.h"

// NULL if there is none.
const OuroPiece *ouro_piece_at(const OuroGame *game, OuroCell cell);

// The first piece of a group with that tile, or NULL.
const OuroPiece *ouro_piece_of(const OuroGame *game, int group, OuroTile tile);

// Whether any piece has one of these OURO_IS_ flags.
bool ouro_pieces_have(const OuroGame *game, unsigned flags);

// False, with nothing changed, if `cell` is 0 or the list is full.
bool ouro_piece_add(OuroGame *game, OuroCell cell, OuroTile tile, int group);

void ouro_piece_move(OuroGame *game, OuroCell from, OuroCell to);

// Leaves the content of the piece or tile on that cell, which for most is nothing.
void ouro_piece_break(OuroGame *game, OuroCell cell);

// Takes a group off the board, so that a new serving is owed.
void ouro_group_clear(OuroGame *game, int group);

// A number that no group on the board has.
int ouro_group_unused(const OuroGame *game);

#endif
