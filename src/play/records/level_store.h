// What a player keeps of levels: the stars earned, and their own levels.
//
// Each is a named text with a version, and of two with one name the higher version wins, so merging
// gives the same in any order. For stars the version is their number. For a level it is the time of
// the change, and an empty text is a deletion.
#ifndef PLAY_RECORDS_LEVEL_STORE_H
#define PLAY_RECORDS_LEVEL_STORE_H

#include "base/text.h"

enum {
    LEVEL_STORE_NAME_SIZE = 32,
    LEVEL_STORE_MAX_TEXT = 16 * 1024,

    // What a player may add.
    LEVEL_STORE_MAX_LEVELS = 100,
    LEVEL_STORE_LEVEL_SPACE = 128 * 1024,

    // What it holds, which leaves room for another device's too.
    LEVEL_STORE_MAX_ITEMS = 1024,
    LEVEL_STORE_SPACE = 2 * (LEVEL_STORE_LEVEL_SPACE + LEVEL_STORE_MAX_TEXT),
};

// How names begin.
#define LEVEL_STORE_STARS "stars-"
#define LEVEL_STORE_LEVEL "level-"

typedef struct {
    char name[LEVEL_STORE_NAME_SIZE];
    uint64_t version;
    uint32_t offset;
    uint32_t length;
} StoredItem;

// Large, and empty when zeroed.
typedef struct {
    int count;
    uint32_t used;
    StoredItem items[LEVEL_STORE_MAX_ITEMS]; // the latest to be put comes last
    char bytes[LEVEL_STORE_SPACE];
} LevelStore;

// A name is short, and made of a-z, 0-9, "-" and "_".
bool level_store_takes_name(const char *name);

// NULL if there is none.
const StoredItem *level_store_find(const LevelStore *shelf, const char *name);

Span level_store_text(const LevelStore *shelf, const StoredItem *item);

// What follows `prefix` in the item's name, or NULL if it is of another kind.
const char *level_store_id(const StoredItem *item, const char *prefix);

// Whether this would replace what the shelf has under that name.
bool level_store_is_news(const LevelStore *shelf, const char *name, uint64_t version, Span text);

// One that replaces the item, and that a saved text can still hold.
uint64_t level_store_next_version(const StoredItem *item);

// False if it is no news, or there is no room.
bool level_store_put(LevelStore *shelf, const char *name, uint64_t version, Span text);

// Forgets the oldest deletions, once there are very many.
void level_store_prune(LevelStore *shelf);

// ---- The two kinds

// The most ever earned on a level, or 0.
int level_store_stars(const LevelStore *shelf, const char *level_id);
void level_store_award(LevelStore *shelf, const char *level_id, int stars);

// Changes the level with that id, or with 0 adds one. The text may be unfinished. Returns the id,
// or 0 if the text is empty or past a limit, and then changes nothing.
uint32_t level_store_keep_level(LevelStore *shelf, uint32_t id, Span text, uint64_t unix_ms);
void level_store_delete_level(LevelStore *shelf, uint32_t id, uint64_t unix_ms);

// Adds a text that an import would otherwise lose as a level, once only. True if it did.
bool level_store_rescue(LevelStore *shelf, Span text);

#endif
