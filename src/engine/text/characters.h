// The characters of text boards that the catalogue of tiles does not give.
#ifndef ENGINE_TEXT_CHARACTERS_H
#define ENGINE_TEXT_CHARACTERS_H

// In the order of OuroDirection. Each points at the next cell toward the head.
#define OURO_ARROWS "^>v<"
#define OURO_GAP_ARROWS "nesw"

// Of the first snake, and of any other.
#define OURO_HEADS "@&"

// Where food comes in pairs, those with the same digit belong together. It is their group.
#define OURO_PAIR_DIGITS "0123456789"

#endif
