// How the game on the board came there. That decides what "Play again" lays out, and whose points
// the game can earn. Which game it is, is another question: see play/records/identity.h.
#ifndef PLAY_SESSION_SOURCE_H
#define PLAY_SESSION_SOURCE_H

#include "play/links/score_to_beat.h"

typedef enum {
    SOURCE_OWN,        // the player's options
    SOURCE_POINTS,     // the same, on a seed that the course server issued to one account
    SOURCE_RULES,      // rules other than those chosen now, on a new seed each time
    SOURCE_TODAY,      // the daily game or mix, whichever day it is
    SOURCE_LINK,       // one setup and seed, such as a friend's or an earlier day's
    SOURCE_RACE,       // a replay's setup, with its ghost
    SOURCE_REPLAY,     // a replay being watched
    SOURCE_ASSIGNMENT, // a teacher's setup, on an issued seed if it has an account
    SOURCE_LEVEL,      // a try of a level
    SOURCE_TRIAL,      // the same from the editor, which leaves no record and ends no parked game
} SourceKind;

typedef struct {
    SourceKind kind;
    ScoreToBeat to_beat;
    uint64_t account;    // that was issued its seed, or 0
    uint32_t assignment; // its number on the course server, or 0
    bool linked;         // a link opened it, and the player has not moved on since
} GameSource;

const char *source_name(SourceKind kind);

static inline bool source_is_options(const GameSource *source) {
    return source->kind == SOURCE_OWN || source->kind == SOURCE_POINTS;
}

// Whether its seed is one that the course server issued.
static inline bool source_is_issued(const GameSource *source) {
    return source->kind == SOURCE_POINTS || source->account;
}

// Adds the notes that are kept with a parked game: "&source=link&beat=31".
void source_write(const GameSource *source, Text *notes);
GameSource source_read(Span notes);

#endif
