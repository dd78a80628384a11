// Where the game on the board came from.
#ifndef PLAY_SESSION_SOURCE_H
#define PLAY_SESSION_SOURCE_H

#include "levels/level.h"
#include "play/links/score_to_beat.h"

typedef enum {
    SOURCE_OWN,        // the player's options
    SOURCE_POINTS,     // the same, on a seed that the course server issued to one account
    SOURCE_TODAY,      // the daily game or mix, whichever day it is
    SOURCE_DAILY,      // one day's game, from a link
    SOURCE_LINK,       // a friend's options and seed
    SOURCE_RACE,       // a replay's setup, with its ghost
    SOURCE_REPLAY,     // a replay being watched
    SOURCE_ASSIGNMENT, // a teacher's setup, on an issued seed if it has an account
    SOURCE_LEVEL,      // one that ships
    SOURCE_OWN_LEVEL,  // from My levels, a link or a file
    SOURCE_TRIAL,      // from the editor
    SOURCE_COUNT
} SourceKind;

typedef struct {
    SourceKind kind;
    uint32_t day; // if it is a daily game or mix, of whichever kind; or 0
    ScoreToBeat to_beat;
    uint64_t account;          // that was issued its seed, or 0
    uint32_t assignment;       // its number on the course server, or 0
    char level[LEVEL_ID_SIZE]; // the id of a level of any kind, or empty
    bool linked;               // a link opened it, and the player has not moved on since
} GameSource;

// A new kind is a row of these, and a function in board.h that lays its game out.
typedef struct {
    const char *name;   // stored with parked games: never change one
    bool from_options;  // so playing again is a new board, and not this one again
    bool rules_in_menu; // the menu shows the board's rules, and a change starts from those
    bool unrecorded;    // it leaves no run, and ends no parked game
} SourceTraits;

const SourceTraits *source_traits(SourceKind kind);

// Whether its seed is one that the course server issued.
bool source_is_issued(const GameSource *source);

// Whether help would cost a streak, points or stars, so that the coach has to be asked for anew.
bool source_starts_unaided(const GameSource *source);

// Adds the notes that are kept with a parked game: "&source=link&beat=31".
void source_write(const GameSource *source, Text *notes);

// Reads them back. The day is left 0, since the setup tells it.
GameSource source_read(Span notes);

#endif
