// The characters of text boards that the catalogue of tiles does not give, and those that people
// draw with instead.
#ifndef POSITIONS_DRAWING_CHARACTERS_H
#define POSITIONS_DRAWING_CHARACTERS_H

#include "ouro/rules.h"
#include "ouro/tile.h"
#include "text/utf8.h"

#include <stdbool.h>

// In the order of OuroDirection. Each points at the next cell toward the head.
#define OURO_ARROWS "^>v<"
#define OURO_GAP_ARROWS "nesw"

// Of the first snake, and of any other.
#define OURO_HEADS "@&"

// Where food comes in pairs, those with the same digit belong together. It is their group.
#define OURO_PAIR_DIGITS "0123456789"

// -1 if it is none of them.
int ouro_place_among(const char *characters, uint32_t character);

static inline bool ouro_is_among(const char *characters, uint32_t character) {
    return ouro_place_among(characters, character) >= 0;
}

// OURO_TILE_LIMIT for a character that is no tile's.
OuroTile ouro_tile_of(uint32_t character);

// Marks that take no room, such as the one that asks for an emoji in colour.
bool ouro_is_invisible(uint32_t character);

// Of any script, roughly: enough to tell words from drawings.
bool ouro_is_letter(uint32_t character);

// The board's character, or the space, that people mean by one of their own: '#' for 'X' or a
// black square. One with no such meaning comes back as it is.
uint32_t ouro_usual_meaning(uint32_t character);

// Where the groups of a drawn board's pieces begin. Those below the first are the numbered pairs.
enum {
    OURO_DRAWN_FOODS = sizeof OURO_PAIR_DIGITS,
    OURO_DRAWN_BOXES = OURO_DRAWN_FOODS + OURO_MAX_PIECES,
    OURO_DRAWN_CRATES = OURO_DRAWN_BOXES + OURO_MAX_PIECES,
};

#endif
