// Picks a move when no move is safe against every reply, as in rock, paper, scissors.
//
// The rivals cannot really see the move before they reply. So the best play is a mix of moves, in
// the shares that leave them no good guess, and dice choose among those.
#ifndef PILOT_CHAMPION_GAMBLE_H
#define PILOT_CHAMPION_GAMBLE_H

#include "ouro/game.h"

// The value of each move, in a row, against each reply, in a column.
typedef struct {
    int rows;
    int columns;
    int values[OURO_DIRECTIONS][OURO_DIRECTIONS * OURO_SEAT_LIMIT];
} Payoffs;

// Returns a row.
int ouro_gamble(const Payoffs *payoffs, uint64_t dice);

#endif
