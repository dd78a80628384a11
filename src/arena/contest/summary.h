// Adds up the games of `ouro arena` for each bot, and prints the totals.
#ifndef ARENA_CONTEST_SUMMARY_H
#define ARENA_CONTEST_SUMMARY_H

#include "arena/contest/sprt.h"

enum {
    ARENA_MAX_BOTS = OURO_SEAT_LIMIT,
    LISTED_LOSSES = 12,
};

typedef struct {
    int game; // from 1
    uint64_t seed;
    TurnFault at;
} GameFault;

typedef struct {
    int results[RESULT_COUNT]; // a forfeit is a loss
    int lost_games[LISTED_LOSSES];
    int lost_seats[LISTED_LOSSES];
    Samples wins; // where bots meet, of the decided games, and otherwise of all
    Samples scores;
    Samples turns;
    Timing timing;
    GameFault *forfeits; // room for one a game
    int forfeit_count;
    int missed;
    GameFault first_miss;
} Tally;

typedef struct {
    const Contest *contest;
    Tally tallies[ARENA_MAX_BOTS];
    const char *folder; // for the replays, or NULL
    int folder_failure; // the errno value that ended the contest, or 0
    Sprt sprt;          // with an `elo` of 0 if there is no such test
    int game_count;
    char **games; // each as JSON, or NULL unless JSON is wanted
} ArenaSummary;

void summary_start(ArenaSummary *summary, const Contest *contest, const char *folder, bool as_json);

// Also writes the game's replay. Returns false if that fails, or if the test has its verdict.
bool summary_add(ArenaSummary *summary, const PlayedGame *game);

// As JSON if it was started so, and otherwise as a table.
void summary_print(const ArenaSummary *summary);

#endif
