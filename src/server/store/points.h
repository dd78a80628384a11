// Pays the Challenge's reward exactly once.
#ifndef SERVER_STORE_POINTS_H
#define SERVER_STORE_POINTS_H

#include "server/store/seeds.h"

enum {
    REWARD_POINTS = 5
};

typedef struct {
    int awarded;   // the points that this very call added
    bool repeat;   // the same game had arrived before
    bool practice; // another game has earned the reward
} Receipt;

// Uses up the game's seed, pays the reward for a first win, and brings account->points up to date.
// Recording the same game again changes nothing, so a client that lost the reply can safely retry.
Problem points_record_game(Database *database, Account *account, const JudgedGame *game,
                           Receipt *receipt);

// The paying alone, for use inside a write.
void points_settle_reward(Sql *sql, Account *account, const JudgedGame *game, Receipt *receipt);

#endif
