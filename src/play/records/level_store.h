// "My levels": the levels that a player has drawn or kept, as they were typed.
//
// Each has a number and the time of its latest change. Of two texts with one number the later wins,
// so merging gives the same result in any order. A deleted level stays behind as an empty text, or
// a tab that still has it would bring it back.
#ifndef PLAY_RECORDS_LEVEL_STORE_H
#define PLAY_RECORDS_LEVEL_STORE_H

#include "base/text.h"

enum {
    LEVEL_STORE_MAX_TEXT = 16 * 1024,

    // What a player may add.
    LEVEL_STORE_MAX_LEVELS = 100,
    LEVEL_STORE_LEVEL_SPACE = 128 * 1024,

    // What the store can hold, which leaves room for deletions and for another device's levels.
    LEVEL_STORE_MAX_ITEMS = 1024,
    LEVEL_STORE_SPACE = 2 * (LEVEL_STORE_LEVEL_SPACE + LEVEL_STORE_MAX_TEXT),
};

typedef struct {
    uint32_t id;
    uint64_t changed_at; // Unix time in ms
    uint32_t offset;     // of its text in the store
    uint32_t length;     // 0 once it is deleted
} StoredLevel;

// Large, and empty when zeroed.
typedef struct {
    int count;
    uint32_t used;
    StoredLevel levels[LEVEL_STORE_MAX_ITEMS]; // the one stored last comes last
    char bytes[LEVEL_STORE_SPACE];
} LevelStore;

// NULL if there is none.
const StoredLevel *level_store_find(const LevelStore *store, uint32_t id);

Span level_store_text(const LevelStore *store, const StoredLevel *level);

// ---- The player's changes

// Changes the level with that id, or with 0 adds one. The text may be unfinished. Returns the id,
// or 0 if the text is empty or past a limit, and then changes nothing.
uint32_t level_store_keep(LevelStore *store, uint32_t id, Span text, uint64_t unix_ms);

void level_store_delete(LevelStore *store, uint32_t id, uint64_t unix_ms);

// ---- Levels from elsewhere. Each of these returns false if there was no room.

// Takes another tab's text of a level, if it is later than the one here.
bool level_store_merge(LevelStore *store, uint32_t id, uint64_t changed_at, Span text);

// Takes a level from a backup. This only ever adds: it deletes nothing, brings back a level that
// was deleted here, and of two different texts keeps the earlier as a copy.
bool level_store_import(LevelStore *store, uint32_t id, uint64_t changed_at, Span text);

// Adds a text that an import would otherwise lose, once however often it is imported.
bool level_store_add_copy(LevelStore *store, Span text);

// How many levels there are, not counting deleted ones.
int level_store_count(const LevelStore *store);

// Forgets the oldest deletions, once there are very many.
void level_store_prune(LevelStore *store);

#endif
