// The champion for boards up to 27 by 27, on which eight people play.
#define BITBOARD_WORDS 12
#include "pilot/champion/think.h"

const ChampionSize ouro_champion_large = {BITBOARD_CELLS, think, measure};
