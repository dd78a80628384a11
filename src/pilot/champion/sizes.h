// The champion, as compiled for each size of board: see bitboard.h. They all choose alike.
#ifndef PILOT_CHAMPION_SIZES_H
#define PILOT_CHAMPION_SIZES_H

#include "ouro/champion.h"
#include "pilot/champion/network.h"
#include "pilot/champion/table.h"

// Both functions need the seat's snake to be alive.
typedef struct {
    int most_cells;
    OuroAppraisal (*think)(SearchTable table, const OuroGame *game, int seat,
                           OuroThinking thinking);
    NetworkId (*measure)(const OuroGame *game, int seat, float *features);
} ChampionSize;

extern const ChampionSize ouro_champion_small;
extern const ChampionSize ouro_champion_medium;
extern const ChampionSize ouro_champion_large;
extern const ChampionSize ouro_champion_largest;

// The fastest that can play the game on this processor.
const ChampionSize *ouro_champion_size_for(const OuroGame *game);

// The move of OURO_DIFFICULTY_CHAMPION.
OuroDirection ouro_champion_move(const OuroGame *game, int seat);

#endif
