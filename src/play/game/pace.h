// When a match's steps are due: there is a countdown before each round, and a round speeds up once
// every person is out of it.
//
// These depend on the position alone, so a room's server and its players, who have no clock in
// common, still agree on them. `people` has a bit for each seat that a person steers.
#ifndef PLAY_GAME_PACE_H
#define PLAY_GAME_PACE_H

#include "ouro/game.h"

enum {
    PACE_COUNTS = 3, // a countdown shows 3, 2 and 1
    PACE_COUNT_MS = 500,
    PACE_COUNTDOWN_MS = PACE_COUNTS * PACE_COUNT_MS,
    PACE_SPEED_UP = 6, // times as fast, while only computers are left
};

// Whether a round goes on although every person is out of it.
static inline bool pace_is_sped_up(const OuroGame *game, unsigned people) {
    for (int seat = 0; seat < OURO_SEAT_LIMIT; seat++) {
        if (people & 1U << seat && (game->snakes[seat].length > 0 || game->rules.respawn)) {
            return false;
        }
    }
    return game->status == OURO_PLAYING && !game->match.between_rounds;
}

// How long after a step with these events the next one is due.
static inline int pace_wait_ms(const OuroGame *game, unsigned events, unsigned people) {
    if (events & OURO_EVENT_NEW_ROUND) {
        return PACE_COUNTDOWN_MS;
    }
    return game->interval_ms / (pace_is_sped_up(game, people) ? PACE_SPEED_UP : 1);
}

#endif
