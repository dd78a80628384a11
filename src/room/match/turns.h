// A remote seat's turns, each held for the step that its player meant it for. The server and the
// client keep the same queue, so they agree on what a late turn does.
#ifndef ROOM_MATCH_TURNS_H
#define ROOM_MATCH_TURNS_H

#include "ouro/game.h"

enum {
    TURNS_MAX_AHEAD = 32 // steps; a step takes one turn, so also the most that can wait
};

typedef struct {
    uint32_t step; // the game's `steps` once it has been made
    OuroDirection way;
} Turn;

typedef struct {
    int count;
    Turn waiting[TURNS_MAX_AHEAD];
} Turns;

// A turn takes the place of any that waits for the same step or a later one. One that is too far
// ahead of `game` is dropped.
void turns_add(Turns *turns, const OuroGame *game, Turn turn);

// The input for the next step of `game`. A turn that missed its own step gets the first free one.
OuroDirection turns_take(Turns *turns, const OuroGame *game);

#endif
