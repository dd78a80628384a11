// For each word of a game that differs: its place in two bytes, a bit for each of its bytes that
// differs, and those bytes.
#include "levels/position.h"

#include "engine/twists/common/twist.h"

#include <string.h>

enum {
    WORD = sizeof(uint64_t),
};

void position_forget_history(OuroGame *game) {
    if (!ouro_any_twist(&game->rules, OURO_READS_STEPS)) {
        game->steps = 0;
    }
    game->elapsed_ms = game->interval_ms = 0;
    game->lists.meal_cell = 0;
    game->lists.lingers = game->lists.unsettled = false;
}

static uint8_t *pack_range(const uint8_t *base, const uint8_t *game, size_t start, size_t end,
                           uint8_t *bytes) {
    for (size_t at = start; at < end; at += WORD) {
        size_t count = end - at < WORD ? end - at : WORD;
        if (count == WORD && __builtin_memcmp(base + at, game + at, WORD) == 0) {
            continue;
        }
        *bytes++ = (uint8_t)at;
        *bytes++ = (uint8_t)(at >> 8);
        uint8_t *mask = bytes++;
        *mask = 0;
        for (size_t index = 0; index < count; index++) {
            bool differs = base[at + index] != game[at + index];
            *mask |= (uint8_t)(differs << index);
            *bytes = game[at + index];
            bytes += differs;
        }
    }
    return bytes;
}

_Static_assert(sizeof(OuroGame) <= UINT16_MAX, "two bytes can say where a word lies");

size_t position_pack(const OuroGame *base, const OuroGame *game, uint8_t *bytes) {
    const uint8_t *from = (const uint8_t *)base;
    const uint8_t *to = (const uint8_t *)game;
    size_t board_end = offsetof(OuroGame, tiles) + (size_t)ouro_cell_count(game);
    uint8_t *end = pack_range(from, to, 0, board_end, bytes);
    return (size_t)(pack_range(from, to, offsetof(OuroGame, lists), ouro_game_size(game), end) -
                    bytes);
}

static void apply(const uint8_t *bytes, size_t length, OuroGame *game) {
    for (const uint8_t *end = bytes + length; bytes < end;) {
        uint8_t *word = (uint8_t *)game + (bytes[0] | bytes[1] << 8);
        unsigned mask = bytes[2];
        for (bytes += 3; mask; mask &= mask - 1) {
            word[__builtin_ctz(mask)] = *bytes++;
        }
    }
}

// How many segments there are is among the bytes, so only then can they be copied from the base.
void position_unpack(const OuroGame *base, const uint8_t *bytes, size_t length, OuroGame *game) {
    ouro_game_copy(game, base);
    apply(bytes, length, game);
    memcpy(game->lists.segments, base->lists.segments,
           game->lists.segment_count * sizeof(OuroSegment));
    apply(bytes, length, game);
}
