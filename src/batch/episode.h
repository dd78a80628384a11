// One step of one episode of a batch.
#ifndef BATCH_EPISODE_H
#define BATCH_EPISODE_H

#include "batch/layout.h"
#include "engine/board/snake.h"

// Keeps the registers for the other case.
#define RARELY(condition) __builtin_expect((condition), false)

enum {
    CACHE_LINE = 64,
    PREFETCH_GAMES = 8 // how far ahead of its step a game is fetched into the cache
};

static ALWAYS_INLINE void ouro_fetch_tiles(const OuroGame *game) {
    const uint8_t *head = &game->tiles[game->snakes[0].head];
    __builtin_prefetch(head - CACHE_LINE);
    __builtin_prefetch(head);
    __builtin_prefetch(head + CACHE_LINE);
}

static inline void ouro_count_step(OuroGame *game) {
    game->steps++;
    game->elapsed_ms += game->interval_ms;
}

// Nearly every plain step only slides the snake along: no food, no ending, no change of pace. For
// any other, changes nothing and returns false.
static ALWAYS_INLINE bool ouro_episode_slide(OuroEpisode *episode, uint8_t action, bool wrap) {
    OuroGame *game = &episode->game;
    if (game->steps + 1 >= episode->deadline || !ouro_solo_slide(game, action, wrap)) {
        return false;
    }
    ouro_count_step(game);
    return true;
}

// Any step of any mode. It sets flags but clears none, and returns whether it ended the episode.
bool ouro_episode_step(OuroBatch *batch, size_t index, const uint8_t *actions,
                       const OuroBatchOutput *output);

// Steps the games from `first` up to `end`, which slide, and returns how many episodes ended.
static ALWAYS_INLINE size_t ouro_episodes_slide(OuroBatch *batch, size_t first, size_t end,
                                                const uint8_t *actions,
                                                const OuroBatchOutput *output, bool wrap) {
    size_t ended = 0;
    size_t spacing = batch->spacing;
    char *place = (char *)ouro_batch_episode(batch, first);
    for (size_t index = first; index < end; index++, place += spacing) {
        __builtin_prefetch(place + PREFETCH_GAMES * spacing);
        if (RARELY(!ouro_episode_slide((OuroEpisode *)place, actions[index], wrap))) {
            ended += ouro_episode_step(batch, index, actions, output);
        }
    }
    return ended;
}

#endif
