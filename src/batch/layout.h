// How a batch lies in memory: this header, and then the episodes.
#ifndef BATCH_LAYOUT_H
#define BATCH_LAYOUT_H

#include "batch/window.h"

// For a function that is compiled once for each constant that it is called with.
#define ALWAYS_INLINE inline __attribute__((always_inline))

struct OuroBatch {
    OuroBatchConfig config;
    size_t spacing; // bytes from one episode to the next; each has only the tiles that it uses
    int first_seat; // the caller's
    int players;
    bool classic;
    WindowTables window_tables;
    OuroGame opening; // in Classic, the start of every episode before its food falls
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
    return &ouro_batch_episode(batch, batch->players == 1 ? player : player / 2)->game;
}

static inline int ouro_batch_seat_of(const OuroBatch *batch, size_t player) {
    return batch->players == 1 ? batch->first_seat : (int)(player % 2);
}

// The deadline of an episode that has just started or been rewarded.
static inline uint32_t ouro_batch_deadline(const OuroBatch *batch, const OuroGame *game) {
    const OuroBatchConfig *config = &batch->config;
    uint32_t last = config->step_limit ? config->step_limit : UINT32_MAX;
    uint64_t starved = (uint64_t)game->steps + config->starvation_limit;
    return config->starvation_limit && starved < last ? (uint32_t)starved : last;
}

#endif
