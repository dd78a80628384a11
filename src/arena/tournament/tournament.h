// Any number of named bots, and the games between them.
#ifndef ARENA_TOURNAMENT_TOURNAMENT_H
#define ARENA_TOURNAMENT_TOURNAMENT_H

#include "arena/contest/table.h"
#include "arena/tournament/schedule.h"

typedef struct {
    Terms terms;
    int bot_count;
    const char **names; // UTF-8
    Entrant *bots;      // closed
    Schedule schedule;
    char **games; // for each fixture, outcome_json() and its "replay" as text; NULL until played
} Tournament;

static inline int tournament_seats(const Tournament *tournament) {
    return ouro_rules_seats(&tournament->terms.setup.rules);
}

#endif
