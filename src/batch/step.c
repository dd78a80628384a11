// Steps the games of a batch, each by the quickest way that it allows.
//
// Most steps of plain Classic only slide the snake into a free cell, and have a short loop of their
// own. Any other step goes through ouro_game_step(), as in the page and the terminal.
#include "batch/avx2.h"
#include "batch/episode.h"

enum {
    GROUP = 32, // games that are stepped and then observed while they are still in the cache
};

// A batch outgrows the nearest cache, so a game's memory is asked for a few games before its turn:
// first its numbers, and once those tell where the head is, the tiles around that.
static ALWAYS_INLINE void fetch_ahead(const OuroBatch *batch, size_t index, size_t last) {
    if (index + PREFETCH_GAMES >= last) {
        return;
    }
    const OuroGame *game = &ouro_batch_episode(batch, index + PREFETCH_GAMES)->game;
    __builtin_prefetch(game);
    __builtin_prefetch(&game->listed);
    __builtin_prefetch(&game->chase);
    __builtin_prefetch(&game->chase.hunter_count);
    if (batch->opening.listed) {
        __builtin_prefetch(&game->lists);
        __builtin_prefetch(game->lists.pieces);
        __builtin_prefetch(game->lists.segments);
    }
    ouro_fetch_tiles(&ouro_batch_episode(batch, index + PREFETCH_GAMES / 2)->game);
}

// The caller's games end at `last`, and those past it may be another thread's.
static size_t step_group(OuroBatch *batch, size_t first, size_t end, size_t last,
                         const uint8_t *actions, const OuroBatchOutput *output) {
    if (batch->slides) {
        return batch->opening.rules.wrap
                   ? ouro_episodes_slide(batch, first, end, actions, output, true)
                   : ouro_episodes_slide(batch, first, end, actions, output, false);
    }
    size_t ended = 0;
    for (size_t index = first; index < end; index++) {
        fetch_ahead(batch, index, last);
        ended += ouro_episode_step(batch, index, actions, output);
    }
    return ended;
}

static void clear(void *array, size_t entry_size, size_t first, size_t count) {
    if (array) {
        memset((char *)array + first * entry_size, 0, count * entry_size);
    }
}

// Writes what a slide gives, so that only the other steps have anything to write.
static void presume_slides(const OuroBatch *batch, size_t first, size_t count,
                           const OuroBatchOutput *output) {
    size_t players = batch->players.count;
    clear(output->rewards, players * sizeof(float), first, count);
    clear(output->terminated, players * sizeof(bool), first, count);
    clear(output->truncated, players * sizeof(bool), first, count);
    float reward = batch->config.rewards.step;
    if (reward != 0 && batch->slides && output->rewards) {
        for (size_t index = first; index < first + count; index++) {
            output->rewards[index] = reward;
        }
    }
}

size_t ouro_batch_step(OuroBatch *batch, size_t first, size_t count, const uint8_t *actions,
                       const OuroBatchOutput *output) {
    presume_slides(batch, first, count, output);
    if (!output->windows && !output->boards && !ouro_output_has_details(output)) {
        return step_group(batch, first, first + count, first + count, actions, output);
    }
#ifdef __x86_64__
    if (ouro_avx2_suits(batch, output)) {
        return ouro_avx2_step(batch, first, first + count, actions, output);
    }
#endif
    size_t ended = 0;
    for (size_t done = 0; done < count; done += GROUP) {
        size_t size = count - done < GROUP ? count - done : GROUP;
        ended +=
            step_group(batch, first + done, first + done + size, first + count, actions, output);
        ouro_batch_observe(batch, first + done, size, output);
    }
    return ended;
}
