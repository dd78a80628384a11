// How a batch lies in memory: this header, and then the episodes.
#ifndef BATCH_LAYOUT_H
#define BATCH_LAYOUT_H

#include "batch/picture.h"

// For a function that is compiled once for each constant that it is called with.
#define ALWAYS_INLINE inline __attribute__((always_inline))

enum {
    WINDOW_REACH = OURO_WINDOW_SIDE / 2,
    WINDOW_MARGIN = OURO_MAX_SIDE + CHUNK_SIZE, // how far beside the board a chunk may lie
    WINDOW_COLUMNS = OURO_MAX_SIDE + 2 * WINDOW_MARGIN,
};

// With these, made for one size of board, a window is copied with no test for the board's edges.
typedef struct {
    uint32_t reciprocal; // multiplying by this replaces dividing by the stride
    int laps;            // with wrap, how many times a window may cross one edge
    uint16_t rows[OURO_MAX_SIDE + 2 * WINDOW_REACH]; // [y + WINDOW_REACH]: row y's first cell
    uint8_t keep[WINDOW_COLUMNS]; // [x + WINDOW_MARGIN]: the bits to keep of a tile in column x
    uint8_t fill[WINDOW_COLUMNS]; // and what to show in its place
} WindowTables;

struct OuroBatch {
    OuroBatchConfig config;
    size_t spacing; // bytes from one episode to the next; each has only the tiles that it uses
    int seats;
    int first_seat; // the caller's
    int players;
    bool slides; // see OuroMode
    WindowTables window_tables;
    OuroGame opening; // if it slides, the start of every episode before its food falls
    OuroCell free_cells[OURO_MAX_AREA]; // of the opening, by rank
};

enum {
    BATCH_HEADER_SIZE =
        (sizeof(OuroBatch) + OURO_BATCH_ALIGNMENT - 1) / OURO_BATCH_ALIGNMENT * OURO_BATCH_ALIGNMENT
};

static inline OuroEpisode *ouro_batch_episode(const OuroBatch *batch, size_t index) {
    return (OuroEpisode *)((char *)batch + BATCH_HEADER_SIZE + index * batch->spacing);
}

// `player` counts the entries of an OuroBatchOutput.
static inline const OuroGame *ouro_batch_game_of(const OuroBatch *batch, size_t player) {
    return &ouro_batch_episode(batch, batch->players == 1 ? player : player / batch->players)->game;
}

static inline int ouro_batch_seat_of(const OuroBatch *batch, size_t player) {
    return batch->players == 1 ? batch->first_seat : (int)(player % batch->players);
}

// The deadline of an episode that has just started or been rewarded.
static inline uint32_t ouro_batch_deadline(const OuroBatch *batch, const OuroGame *game) {
    const OuroBatchConfig *config = &batch->config;
    uint32_t last = config->step_limit ? config->step_limit : UINT32_MAX;
    uint64_t starved = (uint64_t)game->steps + config->starvation_limit;
    return config->starvation_limit && starved < last ? (uint32_t)starved : last;
}

#endif
