// Plays on from the server's latest step to the moment that a player sees.
#ifndef ROOM_CLIENT_FORECAST_H
#define ROOM_CLIENT_FORECAST_H

#include "play/game/trace.h"
#include "room/match/turns.h"

enum {
    FORECAST_LONGEST_MS = 1000 // with no message for longer, the picture waits
};

// A position, with what a picture needs to set it in motion. Times are the room's.
typedef struct {
    int64_t due_ms;  // of the next step
    int wait_ms;     // from the latest step to that one
    unsigned people; // as in the board's message
    unsigned absent; // a bit for each seat whose player has left
    Turns turns;     // of the client's own seat, that have not been made yet
    Trace trace;
    OuroGame game;
} TimedGame;

// Notes a step that has just been made in `position->game`, after trace_before_step().
void timed_game_pass(TimedGame *position, unsigned events);

// The other snakes are taken to go straight on while they can. Whatever chance has decided since
// `known` is left out, so that no food appears and then jumps.
void forecast(TimedGame *shown, const TimedGame *known, int seat, double until_ms);

#endif
