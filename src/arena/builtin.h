// Our own player for any mode: the autopilot, a duel opponent or the apple that looks ahead.
#ifndef ARENA_BUILTIN_H
#define ARENA_BUILTIN_H

#include "ouro/opponent.h"
#include "ouro/pilot.h"

typedef struct {
    OuroStrategy strategy; // for one snake
    OuroDifficulty level;  // for duels
    OuroPilot *pilot;      // allocated on first use
} Builtin;

OuroDirection builtin_move(Builtin *builtin, const OuroGame *game, int seat);

// Sets the strategy or level that `name` stands for. False if it is no built-in player's name, and
// a failure if that player is for another mode.
bool builtin_choose(Builtin *builtin, const char *name, const OuroModeInfo *mode);

void builtin_free(Builtin *builtin);

#endif
