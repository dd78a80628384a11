// Seeded games for up to eight bots, and the tally of their results.
#ifndef ARENA_CONTEST_CONTEST_H
#define ARENA_CONTEST_CONTEST_H

#include "arena/contest/folder.h"
#include "arena/contest/table.h"
#include "arena/statistics.h"

enum {
    CONTEST_MAX_BOTS = OURO_SEAT_LIMIT,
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
    Samples scores;
    Samples turns;
    Timing timing;
    GameFault *forfeits; // room for one a game
    int forfeit_count;
    int missed;
    GameFault first_miss;
} Tally;

typedef struct {
    GameSettings settings;
    int games;
    int bot_count;
    Bot bots[CONTEST_MAX_BOTS];
    Tally tallies[CONTEST_MAX_BOTS];
    const Spectator *spectator; // may be NULL unless there is a human
    const char *folder;         // for the replays, or NULL
    int folder_failure;         // the errno value that ended the contest, or 0
    FILE *played;               // gets each game as JSON, with commas between them; may be NULL
} Contest;

// Fails if any bot is missing.
void contest_check_bots(Contest *contest);

// With several seats the bots meet, one round a game, and each seed is played once for each seat.
// Otherwise each plays the same games alone.
void contest_run(Contest *contest);

// A person keeps the first seat, so as to know their snake, and gets a new seed for every game.
bool contest_has_human(const Contest *contest);

Path contest_replay_path(const Contest *contest, int number, int bot);

void contest_free(Contest *contest);

#endif
