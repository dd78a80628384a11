// The window of cells around a player's head.
#ifndef BATCH_WINDOW_H
#define BATCH_WINDOW_H

#include "batch/picture.h"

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

void ouro_window_prepare(WindowTables *tables, const OuroGame *game);

// Writes the windows of the games from `first` up to `end`, laid out as in OuroBatchOutput.
void ouro_window_observe(const OuroBatch *batch, size_t first, size_t end, uint8_t *windows);

#endif
