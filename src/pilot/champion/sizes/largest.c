// The champion for every board.
#define BITBOARD_WORDS 64
#include "pilot/champion/think.h"

const ChampionSize ouro_champion_largest = {BITBOARD_CELLS, think, measure};
