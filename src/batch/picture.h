// An observation in the making: first a copy of the tiles, then the figures on top.
#ifndef BATCH_PICTURE_H
#define BATCH_PICTURE_H

#include "ouro/batch.h"

#include <string.h>

enum {
    CHUNK_SIZE = 16
};

// Tiles that are copied at once, with whichever vector instructions the processor has.
typedef uint8_t Chunk __attribute__((vector_size(CHUNK_SIZE)));

// An observation, and the part of the board that it shows.
typedef struct {
    uint8_t *sights;
    int left;
    int top;
    int width;
    int height;
} Observer;

static inline Chunk ouro_chunk_at(const uint8_t *bytes) {
    Chunk chunk;
    memcpy(&chunk, bytes, sizeof chunk);
    return chunk;
}

static inline int ouro_wrapped(int place, int side) {
    return (place % side + side) % side;
}

static inline int ouro_seat_health(const OuroGame *game, int seat) {
    bool hungers = ouro_rules_have(&game->rules, OURO_TRAIT_HEALTH);
    return hungers ? game->lists.fighters[seat].health : OURO_FULL_HEALTH;
}

// Turns a copy of the tiles into what the player in `seat` sees.
void ouro_picture_finish(const Observer *picture, const OuroGame *game, int seat);

// Writes the width * height sights of the whole board.
void ouro_picture_of_board(const OuroGame *game, int seat, uint8_t *board);

#endif
