// Any number of named bots, and the games between them.
#ifndef ARENA_TOURNAMENT_TOURNAMENT_H
#define ARENA_TOURNAMENT_TOURNAMENT_H

#include "arena/contest/table.h"
#include "arena/tournament/schedule.h"

typedef struct {
    GameSettings settings;
    int bot_count;
    const char **names; // UTF-8
    Bot *bots;          // closed
    Schedule schedule;
    char *
        *games; // for each pairing, game_result_json() and its "replay" as text; NULL until played
} Tournament;

static inline int tournament_seats(const Tournament *tournament) {
    return ouro_rules_seats(&tournament->settings.setup.rules);
}

#endif
