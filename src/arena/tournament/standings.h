// What a finished tournament's games add up to.
#ifndef ARENA_TOURNAMENT_STANDINGS_H
#define ARENA_TOURNAMENT_STANDINGS_H

#include "arena/tournament/game_log.h"
#include "play/tournament/ratings.h"

typedef struct {
    int games;
    int wins;
    int forfeits;
    int missed;
    double score;
    double slowest_ms;
} BotTotals;

typedef struct {
    const GameLog *log;
    BotTotals totals[TOURNAMENT_MAX_BOTS];
    Ratings ratings;
} Standings;

// The caller frees them.
Standings *standings_of(const GameLog *log);

void standings_print(const Standings *standings);

// As docs/bots/tournaments.md lists it, but for the games: see report_end_with_games().
json_t *standings_json(const Standings *standings);

// From page.c: the results as one web page, which needs no server and no other file.
void page_write(const Standings *standings, const char *path);

#endif
