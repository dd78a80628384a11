// Builds a window in four blocks of 32 bytes, in place of eleven rows.
//
// Byte i of a window lies in its row i / 11. On the board, each row starts `skip` = stride - 11
// bytes later than it would in the window, so that byte is corner[i + row * skip]. One load for
// each row that a block touches therefore has that row's bytes in the right places already.
#include "batch/avx2.h"

#include "batch/episode.h"
#include "batch/window.h"

#ifdef __x86_64__

#include <immintrin.h>

#define AVX2 __attribute__((target("avx2")))

enum {
    BLOCK_SIZE = 32,
    HALF_BLOCK = BLOCK_SIZE / 2,
    LAST_BLOCK = OURO_WINDOW_AREA - BLOCK_SIZE, // it overlaps the one before
    USUAL_SIDE = 20, // this board has a loop of its own, in which every offset is a constant
    FETCH_LEAD = 4,  // games from fetching a game's tiles to its step
    WINDOW_LAG = 3,  // and on to its window: a wide load must wait for narrow stores to be done
};

typedef char Block __attribute__((vector_size(BLOCK_SIZE)));

// Where one window's tiles and mask start.
typedef struct {
    const uint8_t *corner;
    ptrdiff_t skip;
    const uint8_t *mask;
} Source;

static AVX2 ALWAYS_INLINE Block block_at(const uint8_t *bytes) {
    Block block;
    memcpy(&block, bytes, sizeof block);
    return block;
}

// One load fills both halves.
static AVX2 ALWAYS_INLINE Block half_twice(const uint8_t *bytes) {
    return (Block)_mm256_broadcastsi128_si256(_mm_loadu_si128((const void *)bytes));
}

// The block from `start` on, of which only the bytes of one row are right. Where those lie in one
// half, only that is loaded: a load that crosses a cache line costs two, and a short one seldom
// does.
static AVX2 ALWAYS_INLINE Block row_in_block(Source source, int start, int row) {
    const uint8_t *bytes = source.corner + start + row * source.skip;
    int place = row * OURO_WINDOW_SIDE - start;
    if (place < HALF_BLOCK && place + OURO_WINDOW_SIDE > HALF_BLOCK) {
        return block_at(bytes);
    }
    return half_twice(place < HALF_BLOCK ? bytes : bytes + HALF_BLOCK);
}

static AVX2 ALWAYS_INLINE void copy_block(Source source, int start, uint8_t *window) {
    const Block places = {0,  1,  2,  3,  4,  5,  6,  7,  8,  9,  10, 11, 12, 13, 14, 15,
                          16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31};
    int first_row = start / OURO_WINDOW_SIDE;
    int last_row = (start + BLOCK_SIZE - 1) / OURO_WINDOW_SIDE;
    Block tiles = row_in_block(source, start, first_row);
#pragma GCC unroll 3
    for (int row = first_row + 1; row <= last_row; row++) {
        Block from_here_on = (Block)(places >= (char)(row * OURO_WINDOW_SIDE - start));
        tiles = (Block)_mm256_blendv_epi8((__m256i)tiles, (__m256i)row_in_block(source, start, row),
                                          (__m256i)from_here_on);
    }
    // Flipping these bits twice changes nothing, but turns a byte that was masked into OUTSIDE.
    const char outside = OURO_SEE_OUTSIDE;
    Block sights = ((tiles ^ outside) & block_at(source.mask + start)) ^ outside;
    memcpy(window + start, &sights, sizeof sights);
}

_Static_assert(offsetof(OuroGame, tiles) >= (WINDOW_REACH - 1) * (OURO_MAX_SIDE + 3),
               "the rows above the board lie inside the game");

// The rows below the board may lie in the next episode. They are read, and masked.
static AVX2 ALWAYS_INLINE void copy_window(const WindowTables *tables, size_t stride,
                                           const OuroGame *game, uint8_t *window) {
    size_t head = game->snakes[0].head;
    Source source = {
        .corner = (const uint8_t *)game +
                  (offsetof(OuroGame, tiles) + head - WINDOW_REACH * (stride + 1)),
        .skip = (ptrdiff_t)stride - OURO_WINDOW_SIDE,
        .mask = tables->masks[tables->mask_of[head]],
    };
    copy_block(source, 0, window);
    copy_block(source, BLOCK_SIZE, window);
    copy_block(source, 2 * BLOCK_SIZE, window);
    copy_block(source, LAST_BLOCK, window);
    window[OURO_WINDOW_AREA / 2] = OURO_SEE_OWN_HEAD + game->snakes[0].heading;
}

// An assembly line: each round fetches two games, steps a third and copies the window of a fourth,
// so that waiting for memory overlaps with work. It needs WINDOW_LAG stepped games before `first`,
// and FETCH_LEAD games after `end`.
static AVX2 ALWAYS_INLINE size_t run_line(OuroBatch *batch, size_t width, size_t height,
                                          size_t first, size_t end, const uint8_t *actions,
                                          const OuroBatchOutput *output) {
    size_t ended = 0;
    size_t spacing = ouro_plain_spacing(width, height);
    char *place = (char *)ouro_batch_episode(batch, first);
    uint8_t *window = output->windows + (first - WINDOW_LAG) * OURO_WINDOW_AREA;
    for (size_t index = first; index < end; index++, place += spacing) {
        __builtin_prefetch(place + PREFETCH_GAMES * spacing);
        ouro_fetch_tiles(&((OuroEpisode *)(place + FETCH_LEAD * spacing))->game);
        if (RARELY(!ouro_episode_slide((OuroEpisode *)place, actions[index], false))) {
            ended += ouro_episode_step(batch, index, actions, output);
        }
        const OuroGame *stepped = &((OuroEpisode *)(place - WINDOW_LAG * spacing))->game;
        copy_window(&batch->window_tables, width + 2, stepped, window);
        window += OURO_WINDOW_AREA;
    }
    return ended;
}

AVX2 size_t ouro_avx2_step(OuroBatch *batch, size_t first, size_t end, const uint8_t *actions,
                           const OuroBatchOutput *output) {
    size_t ended = 0;
    size_t stepped = first;
    size_t copied = first;
    if (end - first > WINDOW_LAG + FETCH_LEAD) {
        size_t start = first + WINDOW_LAG;
        size_t width = batch->opening.rules.width;
        size_t height = batch->opening.rules.height;
        stepped = end - FETCH_LEAD;
        copied = stepped - WINDOW_LAG;
        ended += ouro_episodes_slide(batch, first, start, actions, output, false);
        ended += width == USUAL_SIDE && height == USUAL_SIDE
                     ? run_line(batch, USUAL_SIDE, USUAL_SIDE, start, stepped, actions, output)
                     : run_line(batch, width, height, start, stepped, actions, output);
    }
    ended += ouro_episodes_slide(batch, stepped, end, actions, output, false);
    ouro_window_observe(batch, batch->players, copied, end, output->windows);
    OuroBatchOutput rest = *output;
    rest.windows = NULL;
    ouro_batch_observe(batch, first, end - first, &rest);
    return ended;
}

#endif
