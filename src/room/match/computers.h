// The moves of a match's computer players.
//
// Working one out can take milliseconds, which the thread that keeps every room's time cannot
// spare. So the match hands out a request with a copy of the game, any thread may answer it, and
// the answer is handed back. One that comes after its step has been played is thrown away.
#ifndef ROOM_MATCH_COMPUTERS_H
#define ROOM_MATCH_COMPUTERS_H

#include "room/match/match.h"

typedef struct {
    int seat;
    bool race;
    OuroDifficulty difficulty;
    OuroDirection move; // the answer
    OuroGame game;
} MoveRequest;

// Whether a computer has yet to be asked for its next move.
bool computers_want_move(const Match *match);

// Only if one has. The computers take it in turns.
void computers_ask(Match *match, MoveRequest *request);

// It touches nothing but the request.
void computers_think(MoveRequest *request);

void computers_answer(Match *match, const MoveRequest *request);

#endif
