// The fields of a game that a room's server tells its clients, listed by name.
//
// A message refers to a field by its row in this list, and never by where it lies in OuroGame. So
// the engine may rearrange that struct, and two compilers may lay it out differently. Every field
// is a list of whole numbers, and most have just one. The random generator is left out on purpose:
// whoever knew it would know where food will fall.
#ifndef ROOM_WIRE_GAME_FIELDS_H
#define ROOM_WIRE_GAME_FIELDS_H

#include "ouro/game.h"

// Says how many of a field's values are in use. The rest are leftovers, and are never read.
typedef enum {
    USED_ALWAYS,
    USED_IF_LISTED,
    USED_BY_CELLS,
    USED_BY_SEGMENTS,
} FieldUse;

typedef struct {
    const char *name;
    size_t offset; // of the first value, in this program's OuroGame
    size_t size;   // of one value, in bytes
    size_t stride; // from one value to the next
    int capacity;
    FieldUse use;
} GameField;

// NULL for a row past the last.
const GameField *game_field(int row);

int game_field_count(const GameField *field, const OuroGame *game);
uint32_t game_field_get(const GameField *field, const OuroGame *game, int index);
void game_field_set(const GameField *field, OuroGame *game, int index, uint32_t value);

// A sum of every value in use, by which a client sees that its game is the server's.
uint32_t game_fields_checksum(const OuroGame *game);

// A sum of the list itself. Two programs can play together only if theirs are equal.
uint32_t game_fields_signature(void);

#endif
