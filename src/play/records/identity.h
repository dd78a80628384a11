// Which game a setup is: a level, one day's daily game, or just a mode with its options.
//
// The answer is worked out from the setup itself, and never taken on trust. So a level stays that
// level in a replay, a race, a link or a file, and no link can claim stars for another board.
#ifndef PLAY_RECORDS_IDENTITY_H
#define PLAY_RECORDS_IDENTITY_H

#include "play/records/daily.h"
#include "play/records/level_store.h"
#include "play/records/run.h"

typedef struct {
    char key[OPTIONS_KEY_SIZE];   // of its records; view/hud/name.h turns that into words
    uint32_t day;                 // of a daily game, mix or puzzle, or 0
    char level_id[LEVEL_ID_SIZE]; // empty unless it is a level
    bool shipped;                 // that level comes with the game, as the daily puzzle does
    Level level;
} GameIdentity;

// What a setup is compared with, in this order. Any part may be left out.
typedef struct {
    uint32_t today;
    const Level *level; // a player's level that came with the game, and so knows its name
    Span pack;          // the levels that ship
    const LevelStore *own_levels;
    PuzzleMaker make_puzzle;
} KnownGames;

GameIdentity identity_of(const OuroSetup *setup, KnownGames known);

// Reads the player's level that travels in a run's notes or a link, as "drawn=…". False if none
// does.
bool identity_read_level(Span notes, Level *level);
void identity_write_level(const GameIdentity *identity, Text *notes);

// Finds the level of that id among the player's own.
bool identity_find_level(const LevelStore *store, Span level_id, Level *level);

#endif
