// An observation in the making: first a copy of the tiles, then the figures on top.
#ifndef BATCH_SIGHTS_H
#define BATCH_SIGHTS_H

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
} Observation;

static inline Chunk ouro_chunk_at(const uint8_t *bytes) {
    Chunk chunk;
    memcpy(&chunk, bytes, sizeof chunk);
    return chunk;
}

// The same as a remainder, but quicker for a place that is at most a side or two away.
static inline int ouro_wrapped(int place, int side) {
    while (place < 0) {
        place += side;
    }
    while (place >= side) {
        place -= side;
    }
    return place;
}

static inline int ouro_seat_health(const OuroGame *game, int seat) {
    bool hungers = ouro_rules_have(&game->rules, OURO_TRAIT_HEALTH);
    return hungers ? game->lists.fighters[seat].health : OURO_FULL_HEALTH;
}

// Turns a copy of the tiles into what the player in `seat` sees.
void ouro_sights_finish(const Observation *seen, const OuroGame *game, int seat);

// Writes the width * height sights of the whole board.
void ouro_sights_of_board(const OuroGame *game, int seat, uint8_t *board);

#endif
