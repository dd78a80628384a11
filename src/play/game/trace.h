// What a game's latest steps did. A position alone does not tell, and a picture needs it to move.
#ifndef PLAY_GAME_TRACE_H
#define PLAY_GAME_TRACE_H

#include "ouro/game.h"

typedef enum {
    INCIDENT_MEAL,      // `detail` is the points that it gave
    INCIDENT_NEAR_MISS, // it turned in the last cell before a crash; `detail` is its former heading
    INCIDENT_LEAP,      // its head came out somewhere else
    INCIDENT_BIRTH,     // it came on to the board
    INCIDENT_EXIT,      // it vanished from the board
    INCIDENT_KINDS
} IncidentKind;

typedef struct {
    OuroCell cell; // 0 if there has been none
    uint16_t detail;
    uint32_t at_ms; // in game time
} Incident;

typedef struct {
    OuroGame before; // the latest step
    unsigned events; // of that step
    Incident latest[OURO_SEAT_LIMIT][INCIDENT_KINDS];
} Trace;

// For a position that was not reached by a step: a start, or a place in a replay.
void trace_open(Trace *trace, const OuroGame *game);

// Call one before each step and the other after it.
void trace_before_step(Trace *trace, const OuroGame *game);
void trace_after_step(Trace *trace, const OuroGame *game, unsigned events);

#endif
