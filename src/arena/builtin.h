// Our own player for any mode: the autopilot, a duel opponent or the apple that looks ahead.
#ifndef ARENA_BUILTIN_H
#define ARENA_BUILTIN_H

#include "ouro/champion.h"
#include "ouro/opponent.h"
#include "ouro/pilot.h"

// How long the champion thinks: until it meets either limit, where 0 is none. With neither, it
// plays as it does against people.
typedef struct {
    int ms;
    int positions;
} ThinkingLimits;

// It is for one thread. Its memory is allocated on first use.
typedef struct {
    OuroStrategy strategy; // for one snake
    OuroDifficulty level;  // for duels
    ThinkingLimits limits;
    OuroPilot *pilot;
    OuroChampion *champion;
} Builtin;

OuroDirection builtin_move(Builtin *builtin, const OuroGame *game, int seat);

// Sets the strategy or level that `name` stands for. False if it is no built-in player's name, and
// a failure if that player is for another mode.
bool builtin_choose(Builtin *builtin, const char *name, const OuroRules *rules);

void builtin_free(Builtin *builtin);

#endif
