// Looking at eight tiles at once, as the bytes of one 64-bit word.
#ifndef ENGINE_BOARD_WORDS_H
#define ENGINE_BOARD_WORDS_H

#include <stdint.h>

enum {
    OURO_WORD = sizeof(uint64_t) // the tiles that can be looked at in one go
};

#define OURO_EVERY_BYTE 0x0101010101010101U

// A word whose byte i is 1 if tile i is free, and else 0. A free tile is 0 and no tile reaches
// 0x80, so only subtracting a free one from 0x80 leaves the top bit set.
static inline uint64_t ouro_free_among_eight(const uint8_t *tiles) {
    uint64_t word;
    __builtin_memcpy(&word, tiles, sizeof word);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    word = __builtin_bswap64(word);
#endif
    return (OURO_EVERY_BYTE * 0x80 - word) >> 7 & OURO_EVERY_BYTE;
}

#endif
