// The champion for boards up to 11 by 11. On x86-64, cmake/library.cmake compiles it for AVX2.
#define BITBOARD_WORDS 2
#include "pilot/champion/think.h"

const ChampionSize ouro_champion_small = {BITBOARD_CELLS, think, measure};
