// The champion for boards up to 21 by 21.
#define BITBOARD_WORDS 7
#include "pilot/champion/think.h"

const ChampionSize ouro_champion_medium = {BITBOARD_CELLS, think, measure};
