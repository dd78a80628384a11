// One step of one episode of a batch.
#ifndef BATCH_EPISODE_H
#define BATCH_EPISODE_H

#include "batch/layout.h"
#include "engine/board/snake.h"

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

#endif
