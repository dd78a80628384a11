// What can lie on a cell, and a catalogue of how each thing behaves.
#ifndef OURO_TILE_H
#define OURO_TILE_H

#include "ouro/export.h"

#include <stdint.h>

// A cell's byte has one of the seven basic tiles in its low bits. Above them is a body's
// direction, or else a number that makes a special floor or wall of the basic one.
enum {
    OURO_TILE_BITS = 3,
    OURO_TILE_MASK = (1 << OURO_TILE_BITS) - 1,
};

typedef enum {
    OURO_TILE_FREE,
    OURO_TILE_FOOD,
    OURO_TILE_WALL,
    OURO_TILE_SNAKE,  // seat 0
    OURO_TILE_RIVAL,  // any other seat
    OURO_TILE_SEALED, // empty, but walled off from the snake
    OURO_TILE_EDGE,   // the frame

    OURO_TILE_GAP = OURO_TILE_FREE | 1 << OURO_TILE_BITS,
    OURO_TILE_MARK = OURO_TILE_FREE | 2 << OURO_TILE_BITS,
    OURO_TILE_KEY = OURO_TILE_FREE | 3 << OURO_TILE_BITS,
    OURO_TILE_POISON = OURO_TILE_FREE | 4 << OURO_TILE_BITS,
    OURO_TILE_RUBBLE = OURO_TILE_WALL | 1 << OURO_TILE_BITS,
    OURO_TILE_BOX = OURO_TILE_WALL | 2 << OURO_TILE_BITS,
    OURO_TILE_CRATE = OURO_TILE_WALL | 3 << OURO_TILE_BITS,
    OURO_TILE_LIMIT = OURO_TILE_POISON + 1 // above them all
} OuroTile;

// Twists meet through these flags, and so need not know each other.
enum {
    OURO_IS_SOLID = 1 << 0,
    OURO_IS_BODY = 1 << 1,     // it moves on
    OURO_IS_PUSHABLE = 1 << 2, // solid only when it has no room to give way
    OURO_IS_PIECE = 1 << 3,    // it is in the game's list of pieces, and shows in the dark
    OURO_IS_WANTED = 1 << 4,   // a head must be able to reach it
    OURO_IS_MEAL = 1 << 5,     // food, or food to come
    OURO_IS_LOOSE = 1 << 6,    // light enough to drift
    OURO_IS_FRAGILE = 1 << 7,  // it can be broken, and leaves `content`
};

typedef struct {
    const char *name;
    char character;  // on a text board
    uint32_t flags;  // OURO_IS_ bits
    uint8_t ending;  // the OuroEnding of running into it
    uint8_t content; // the OuroTile that is left when it opens or breaks
    uint32_t twists; // the bit of the twist that brings it, or 0
} OuroTileInfo;

// The table itself, for loops that cannot afford a call. Any byte of a game's board has a row.
OURO_API const OuroTileInfo ouro_tiles[OURO_TILE_LIMIT];

// The row for a cell's byte, or NULL for a number that is no tile.
OURO_API const OuroTileInfo *ouro_tile_info(unsigned byte);

#endif
