// How a batch lies in memory: this header, and then the episodes.
#ifndef BATCH_LAYOUT_H
#define BATCH_LAYOUT_H

#include "batch/sights.h"

// For a function that is compiled once for each constant that it is called with.
#define ALWAYS_INLINE inline __attribute__((always_inline))

enum {
    WINDOW_REACH = OURO_WINDOW_SIDE / 2,
    WINDOW_MARGIN = OURO_MAX_SIDE + CHUNK_SIZE, // how far beside the board a chunk may lie
    WINDOW_COLUMNS = OURO_MAX_SIDE + 2 * WINDOW_MARGIN,
    WINDOW_ROWS = OURO_MAX_SIDE + 2 * WINDOW_REACH,
    WINDOW_ROOM = 128, // a window's bytes, rounded up to whole cache lines
};

// With these, made for one size of board, a window is copied with no test for the board's edges.
// A mask has the bits to keep of each tile, which outside the board are none.
typedef struct {
    // For copying a whole window at once. All cells far from an edge have the same mask, so there
    // are only as many masks as a window has cells.
    uint8_t masks[OURO_WINDOW_AREA][WINDOW_ROOM];
    uint8_t mask_of[OURO_MAX_CELLS]; // the one for a head on this cell

    // For copying it row by row.
    uint8_t keep[WINDOW_COLUMNS]; // [x + WINDOW_MARGIN]: the mask of column x
    uint8_t fill[WINDOW_COLUMNS]; // and what to show in its place
    uint16_t rows[WINDOW_ROWS];   // [y + WINDOW_REACH]: row y's first cell
    int laps;                     // with wrap, how many times a window may cross one edge

    uint32_t reciprocal; // multiplying by this replaces dividing by the stride
} WindowTables;

// Seats that follow each other, and so have entries that follow each other in an output.
typedef struct {
    int first;
    int count;
} Seats;

struct OuroBatch {
    WindowTables window_tables;
    OuroBatchConfig config; // with its defaults filled in
    size_t spacing; // bytes from one episode to the next; each has only the tiles that it uses
    int seat_count;
    Seats players;    // those that the output is for
    Seats steered;    // those that the actions are for
    bool slides;      // see OuroMode
    bool placed;      // `opening` is a position of the caller's
    OuroGame opening; // else if it slides, the start of every episode before its food falls
    OuroCell free_cells[OURO_MAX_AREA]; // of that start, by rank
};

enum {
    BATCH_HEADER_SIZE =
        (sizeof(OuroBatch) + OURO_BATCH_ALIGNMENT - 1) / OURO_BATCH_ALIGNMENT * OURO_BATCH_ALIGNMENT
};

// An odd number of cache lines spreads the episodes' first lines over the whole cache.
static inline size_t ouro_spacing_for(size_t bytes) {
    return ((bytes + OURO_BATCH_ALIGNMENT - 1) / OURO_BATCH_ALIGNMENT | 1U) * OURO_BATCH_ALIGNMENT;
}

// A game that is not listed needs no room for its lists. A read may overshoot its last tile.
static inline size_t ouro_plain_spacing(size_t width, size_t height) {
    return ouro_spacing_for(offsetof(OuroEpisode, game.tiles) + (width + 2) * (height + 2) +
                            CHUNK_SIZE);
}

static inline OuroEpisode *ouro_batch_episode(const OuroBatch *batch, size_t index) {
    return (OuroEpisode *)((char *)batch + BATCH_HEADER_SIZE + index * batch->spacing);
}

// Whether it asks how things stand in any other form than windows and boards.
static inline bool ouro_output_has_details(const OuroBatchOutput *output) {
    return output->channels || output->safe_moves || output->scores || output->endings ||
           output->healths || output->outcomes || output->winners;
}

// Nothing can bring this seat's snake back into the game.
static inline bool ouro_seat_is_finished(const OuroGame *game, int seat) {
    return ouro_seat_is_out(game, seat) && game->rules.rounds == 1;
}

// The deadline of an episode that has just started or been rewarded.
static inline uint32_t ouro_batch_deadline(const OuroBatch *batch, const OuroGame *game) {
    const OuroBatchConfig *config = &batch->config;
    uint32_t last = config->step_limit ? config->step_limit : UINT32_MAX;
    uint64_t starved = (uint64_t)game->steps + config->starvation_limit;
    return config->starvation_limit && starved < last ? (uint32_t)starved : last;
}

#endif
