// Where the game on the board came from.
#ifndef PLAY_SESSION_SOURCE_H
#define PLAY_SESSION_SOURCE_H

#include "base/text.h"

typedef enum {
    SOURCE_OWN,    // the player's options
    SOURCE_POINTS, // the same, on a seed that the course server issued to one account
    SOURCE_TODAY,  // the daily game, whichever day it is
    SOURCE_DAILY,  // one day's game, from a link
    SOURCE_LINK,   // a friend's options and seed
    SOURCE_RACE,   // a replay's setup, with its ghost
    SOURCE_REPLAY, // a replay being watched
    SOURCE_COUNT
} SourceKind;

typedef struct {
    SourceKind kind;
    uint32_t day;           // if it is a daily game, of whichever kind; or 0
    uint32_t score_to_beat; // or 0
    uint64_t account;       // of SOURCE_POINTS
    bool linked;            // a link opened it, and the player has not moved on since
} GameSource;

// A new kind is a row of these, and a function in board.h that lays its game out.
typedef struct {
    const char *name;  // stored with parked games: never change one
    bool from_options; // so playing again is a new board, and not this one again
    bool lends_rules;  // the menu shows the board's rules, and a change starts from those
} SourceTraits;

const SourceTraits *source_traits(SourceKind kind);

// Whether help would cost a streak or points, so that the coach has to be asked for anew.
bool source_starts_unaided(const GameSource *source);

// Adds the notes that are kept with a parked game: "&source=link&beat=31".
void source_write(const GameSource *source, Text *notes);

// Reads them back. The day is left 0, since the setup tells it.
GameSource source_read(Span notes);

#endif
