// The champion for boards up to 32 by 32.
#define BITBOARD_WORDS 16
#include "pilot/champion/think.h"

const ChampionSize ouro_champion_large = {BITBOARD_CELLS, think, measure};
