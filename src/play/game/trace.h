// A trace remembers what a game's latest steps did: the position before, and each snake's last
// meal, jump or near miss. A position alone does not tell these, and a picture needs them to move.
#ifndef PLAY_GAME_TRACE_H
#define PLAY_GAME_TRACE_H

#include "ouro/game.h"

typedef enum {
    TRACE_MEAL,      // `detail` is the points that it gave
    TRACE_NEAR_MISS, // it turned in the last cell before a crash; `detail` is its former heading
    TRACE_JUMP,      // its head came out somewhere else
    TRACE_BIRTH,     // it came on to the board
    TRACE_EXIT,      // it vanished from the board
    TRACE_KINDS
} TraceKind;

typedef struct {
    OuroCell cell; // 0 if there has been none
    uint16_t detail;
    uint32_t at_ms; // in game time
} TraceEntry;

typedef struct {
    OuroGame before; // the latest step
    unsigned events; // of that step
    TraceEntry latest[OURO_SEAT_LIMIT][TRACE_KINDS];
} Trace;

// For a position that was not reached by a step: a start, or a place in a replay.
void trace_open(Trace *trace, const OuroGame *game);

// Call one before each step and the other after it.
void trace_before_step(Trace *trace, const OuroGame *game);
void trace_after_step(Trace *trace, const OuroGame *game, unsigned events);

#endif
