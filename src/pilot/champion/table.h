// What the search remembers of the positions that it has been through.
//
// A body records how its snake got there, so two lines of play hardly ever meet in one position.
// A position's key is therefore made from the moves that led to it, which is cheap. The table's use
// is that each deeper search starts with the best moves of the one before.
#ifndef PILOT_CHAMPION_TABLE_H
#define PILOT_CHAMPION_TABLE_H

#include "engine/board/random.h"
#include "ouro/game.h"

enum {
    NO_OPTION = UINT16_MAX,
    ROOT_KEY = 0,
};

typedef struct {
    uint32_t check; // more of the key than its place tells; never 0
    uint8_t depth;
    uint16_t move;
    uint16_t replies[OURO_DIRECTIONS]; // the best to each move
} TableEntry;

typedef struct {
    TableEntry *entries;
    uint32_t size; // a power of two
} SearchTable;

static inline uint64_t key_after(uint64_t key, unsigned joint_move) {
    key += joint_move;
    return ouro_random_next(&key);
}

// The position's entry, or else a blank one for it.
static inline TableEntry table_read(const SearchTable *table, uint64_t key) {
    uint32_t check = (uint32_t)(key >> 32) | 1U;
    const TableEntry *entry = &table->entries[key & (table->size - 1)];
    if (entry->check == check) {
        return *entry;
    }
    return (TableEntry){check, 0, NO_OPTION, {NO_OPTION, NO_OPTION, NO_OPTION, NO_OPTION}};
}

// Of two positions that want one place, that which was searched deeper has it.
static inline void table_write(SearchTable *table, uint64_t key, const TableEntry *entry) {
    TableEntry *place = &table->entries[key & (table->size - 1)];
    if (place->check == entry->check || entry->depth >= place->depth) {
        *place = *entry;
    }
}

#endif
