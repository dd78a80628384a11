// What a player keeps of levels: the stars earned, and their own levels.
//
// Each is a named text with a version, and of two with one name the higher version wins, so merging
// gives the same in any order. For stars the version is their number. For a level it is the time of
// the change, and an empty text is a deletion.
#ifndef PLAY_RECORDS_SHELF_H
#define PLAY_RECORDS_SHELF_H

#include "base/text.h"

enum {
    SHELF_NAME_SIZE = 32,
    SHELF_MAX_TEXT = 16 * 1024,

    // What a player may add.
    SHELF_MAX_LEVELS = 100,
    SHELF_LEVEL_SPACE = 128 * 1024,

    // What it holds, which leaves room for another device's too.
    SHELF_MAX_ITEMS = 1024,
    SHELF_SPACE = 2 * (SHELF_LEVEL_SPACE + SHELF_MAX_TEXT),
};

// How names begin.
#define SHELF_STARS "stars-"
#define SHELF_LEVEL "level-"

typedef struct {
    char name[SHELF_NAME_SIZE];
    uint64_t version;
    uint32_t offset;
    uint32_t length;
} ShelfItem;

// Large, and empty when zeroed.
typedef struct {
    int count;
    uint32_t used;
    ShelfItem items[SHELF_MAX_ITEMS]; // the latest to be put comes last
    char bytes[SHELF_SPACE];
} Shelf;

// A name is short, and made of a-z, 0-9, "-" and "_".
bool shelf_takes_name(const char *name);

// NULL if there is none.
const ShelfItem *shelf_find(const Shelf *shelf, const char *name);

Span shelf_text(const Shelf *shelf, const ShelfItem *item);

// What follows `prefix` in the item's name, or NULL if it is of another kind.
const char *shelf_id(const ShelfItem *item, const char *prefix);

// Whether this would replace what the shelf has under that name.
bool shelf_is_news(const Shelf *shelf, const char *name, uint64_t version, Span text);

// One that replaces the item, and that a saved text can still hold.
uint64_t shelf_next_version(const ShelfItem *item);

// False if it is no news, or there is no room.
bool shelf_put(Shelf *shelf, const char *name, uint64_t version, Span text);

// Forgets the oldest deletions, once there are very many.
void shelf_prune(Shelf *shelf);

// ---- The two kinds

// The most ever earned on a level, or 0.
int shelf_stars(const Shelf *shelf, const char *level_id);
void shelf_award(Shelf *shelf, const char *level_id, int stars);

// Changes the level with that id, or with 0 adds one. The text may be unfinished. Returns the id,
// or 0 if the text is empty or past a limit, and then changes nothing.
uint32_t shelf_keep_level(Shelf *shelf, uint32_t id, Span text, uint64_t unix_ms);
void shelf_delete_level(Shelf *shelf, uint32_t id, uint64_t unix_ms);

// Adds a text that an import would otherwise lose as a level, once only. True if it did.
bool shelf_rescue(Shelf *shelf, Span text);

#endif
