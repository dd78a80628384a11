// The characters of text boards that the catalogue of tiles does not give, and those that people
// draw with instead.
#ifndef ENGINE_TEXT_CHARACTERS_H
#define ENGINE_TEXT_CHARACTERS_H

#include "ouro/tile.h"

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

// Takes a character off a piece of UTF-8, which must not be empty. A stray byte gives U+FFFD.
uint32_t ouro_take_character(const char **next, const char *end);

// Marks that take no room, such as the one that asks for an emoji in colour.
bool ouro_is_invisible(uint32_t character);

// Of any script, roughly: enough to tell words from drawings.
bool ouro_is_letter(uint32_t character);

// The board's character, or the space, that people mean by one of their own: '#' for 'X' or a
// black square. One with no such meaning comes back as it is.
uint32_t ouro_usual_meaning(uint32_t character);

#endif
