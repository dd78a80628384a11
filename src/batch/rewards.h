// What the step that a game has just played was worth.
#ifndef BATCH_REWARDS_H
#define BATCH_REWARDS_H

#include "ouro/batch.h"

static inline float ouro_solo_reward(const OuroRewards *weights, const OuroGame *game,
                                     uint32_t points) {
    return weights->step + weights->food * (float)points +
           (game->status == OURO_WON ? weights->win : 0) +
           (game->status == OURO_DEAD ? weights->loss : 0);
}

// For the duels and Melee.
float ouro_match_reward(const OuroRewards *weights, const OuroGame *game, int seat,
                        unsigned events);

#endif
