// What the modes that are played in rounds have in common.
#ifndef ENGINE_MODES_MATCH_H
#define ENGINE_MODES_MATCH_H

#include "ouro/game.h"

// Gives the round to a seat, or to OURO_NOBODY. Returns whether it now has the `rounds` that win.
bool ouro_match_end_round(OuroGame *game, int winner, int rounds);

// The step between two rounds.
unsigned ouro_match_next_round(OuroGame *game);

int ouro_match_interval_ms(const OuroGame *game);

#endif
