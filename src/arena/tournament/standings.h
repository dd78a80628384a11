// What a finished tournament's games add up to.
#ifndef ARENA_TOURNAMENT_STANDINGS_H
#define ARENA_TOURNAMENT_STANDINGS_H

#include "arena/statistics.h"
#include "arena/tournament/tournament.h"

// How one bot has done against another.
typedef struct {
    int ahead;
    int level;
    int behind;
} HeadToHead;

typedef struct {
    Estimate rating;
    int wins;
    int forfeits;
    int missed;
    Samples scores; // one for each game
    double slowest_ms;
} BotTotals;

typedef struct {
    const Tournament *tournament;
    BotTotals *totals;
    HeadToHead *head_to_head; // a row for each bot
    int *order;               // the bots, best first
} Standings;

Standings standings_of(const Tournament *tournament);

void standings_print(const Standings *standings);

// As docs/bots/tournaments.md lists it, on one line.
void standings_write_json(const Standings *standings, FILE *out);

void standings_free(Standings *standings);

#endif
