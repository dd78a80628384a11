// The window of cells around a player's head.
#include "batch/window.h"

enum {
    RECIPROCAL_BITS = 20 // enough for an exact quotient on the largest board
};

// Numbers the places along a side, with one number for all from which a window sees neither end.
static int band_of(int place, int side) {
    int last_band = (side < OURO_WINDOW_SIDE ? side : OURO_WINDOW_SIDE) - 1;
    int from_end = last_band - (side - 1 - place);
    return place < WINDOW_REACH ? place : from_end > WINDOW_REACH ? from_end : WINDOW_REACH;
}

static void prepare_masks(WindowTables *tables, const OuroGame *game) {
    const OuroRules *rules = &game->rules;
    bool made[OURO_WINDOW_AREA] = {false};
    for (int y = 0; y < rules->height; y++) {
        for (int x = 0; x < rules->width; x++) {
            int mask = band_of(y, rules->height) * OURO_WINDOW_SIDE + band_of(x, rules->width);
            tables->mask_of[ouro_cell_at(game, x, y)] = (uint8_t)mask;
            for (int row = 0; row < OURO_WINDOW_SIDE && !made[mask]; row++) {
                bool inside = y + row >= WINDOW_REACH && y + row < rules->height + WINDOW_REACH;
                const uint8_t *keep = &tables->keep[inside ? x - WINDOW_REACH + WINDOW_MARGIN : 0];
                memcpy(&tables->masks[mask][row * OURO_WINDOW_SIDE], keep, OURO_WINDOW_SIDE);
            }
            made[mask] = true;
        }
    }
}

void ouro_window_prepare(WindowTables *tables, const OuroGame *game) {
    const OuroRules *rules = &game->rules;
    tables->reciprocal = (1U << RECIPROCAL_BITS) / game->stride + 1;
    tables->laps = rules->wrap ? (WINDOW_REACH + rules->width - 1) / rules->width : 0;
    for (int y = -WINDOW_REACH; y < rules->height + WINDOW_REACH; y++) {
        // The frame's top row stands in for every row outside the board.
        int wrapped = ouro_wrapped(y, rules->height);
        int shown = wrapped == y || rules->wrap ? wrapped : -1;
        tables->rows[y + WINDOW_REACH] = ouro_cell_at(game, 0, shown);
    }
    for (int x = -WINDOW_MARGIN; x < WINDOW_COLUMNS - WINDOW_MARGIN; x++) {
        bool inside = x >= 0 && x < rules->width;
        tables->keep[x + WINDOW_MARGIN] = inside ? OURO_TILE_MASK : 0;
        tables->fill[x + WINDOW_MARGIN] = inside || rules->wrap ? 0 : OURO_SEE_OUTSIDE;
    }
    if (!game->listed) { // else it never takes the path that uses them
        prepare_masks(tables, game);
    }
}

// How many times a window can show the board's far side.
typedef enum {
    NO_WRAP,
    WRAP_ONCE, // the board is as wide as the window, which so crosses at most one of its sides
    WRAP_ANY,
} Wrapping;

// Each row is one chunk, whose surplus the next row overwrites. With wrap it is the sum of a chunk
// for every lap, each blank where it lies beside the board. Chunks may reach outside the tiles, but
// never outside the episode.
static ALWAYS_INLINE Observation copy_window(const WindowTables *tables, const OuroGame *game,
                                             int seat, Wrapping wrapping, uint8_t *window) {
    size_t head = game->snakes[seat].head;
    size_t framed_y = head * tables->reciprocal >> RECIPROCAL_BITS;
    ptrdiff_t top = (ptrdiff_t)framed_y - 1 - WINDOW_REACH;
    ptrdiff_t left = (ptrdiff_t)(head - framed_y * game->stride) - 1 - WINDOW_REACH;
    ptrdiff_t width = game->rules.width;

    const uint8_t *tiles = (const uint8_t *)game + offsetof(OuroGame, tiles) + left;
    const uint16_t *rows = tables->rows + WINDOW_REACH + top;
    const uint8_t *keeps = tables->keep + WINDOW_MARGIN + left;
    Chunk keep = ouro_chunk_at(keeps);
    Chunk fill = ouro_chunk_at(tables->fill + WINDOW_MARGIN + left);
    ptrdiff_t far_side = left < 0 ? width : -width;
    Chunk keep_far = ouro_chunk_at(keeps + far_side);
#pragma GCC unroll 11
    for (size_t row = 0; row < OURO_WINDOW_SIDE; row++) {
        const uint8_t *source = tiles + rows[row];
        Chunk chunk = ouro_chunk_at(source) & keep;
        chunk |= wrapping == WRAP_ONCE ? ouro_chunk_at(source + far_side) & keep_far : fill;
        for (ptrdiff_t shift = width; wrapping == WRAP_ANY && shift <= tables->laps * width;
             shift += width) {
            chunk |= ouro_chunk_at(source - shift) & ouro_chunk_at(keeps - shift);
            chunk |= ouro_chunk_at(source + shift) & ouro_chunk_at(keeps + shift);
        }
        bool last = row == OURO_WINDOW_SIDE - 1;
        memcpy(window + row * OURO_WINDOW_SIDE, &chunk, last ? OURO_WINDOW_SIDE : CHUNK_SIZE);
    }
    return (Observation){window, (int)left, (int)top, OURO_WINDOW_SIDE, OURO_WINDOW_SIDE};
}

// When the only figure is the head in the middle.
static ALWAYS_INLINE void observe_alone(const OuroBatch *restrict batch, size_t first, size_t end,
                                        Wrapping wrapping, uint8_t *restrict windows) {
    for (size_t index = first; index < end; index++) {
        const OuroGame *game = &ouro_batch_episode(batch, index)->game;
        uint8_t *window = windows + index * OURO_WINDOW_AREA;
        copy_window(&batch->window_tables, game, 0, wrapping, window);
        window[OURO_WINDOW_AREA / 2] = OURO_SEE_OWN_HEAD + game->snakes[0].heading;
    }
}

static ALWAYS_INLINE void observe_in_company(const OuroBatch *batch, Seats seats, size_t first,
                                             size_t end, Wrapping wrapping, uint8_t *windows) {
    uint8_t *window = windows + first * seats.count * OURO_WINDOW_AREA;
    for (size_t index = first; index < end; index++) {
        const OuroGame *game = &ouro_batch_episode(batch, index)->game;
        for (int seat = seats.first; seat < seats.first + seats.count; seat++) {
            Observation seen = copy_window(&batch->window_tables, game, seat, wrapping, window);
            ouro_sights_finish(&seen, game, seat);
            window += OURO_WINDOW_AREA;
        }
    }
}

// Each call has a constant, so the compiler makes a loop for each with no test inside.
void ouro_window_observe(const OuroBatch *batch, Seats seats, size_t first, size_t end,
                         uint8_t *windows) {
    const OuroRules *rules = &batch->config.setup.rules;
    if (!rules->wrap && batch->slides) {
        observe_alone(batch, first, end, NO_WRAP, windows);
    } else if (!rules->wrap) {
        observe_in_company(batch, seats, first, end, NO_WRAP, windows);
    } else if (batch->slides && rules->width >= OURO_WINDOW_SIDE && rules->height > WINDOW_REACH) {
        observe_alone(batch, first, end, WRAP_ONCE,
                      windows); // too large a board to show the head twice
    } else {
        observe_in_company(batch, seats, first, end, WRAP_ANY, windows);
    }
}
