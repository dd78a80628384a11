// Plays a tournament's games on several threads.
#ifndef ARENA_TOURNAMENT_WORKERS_H
#define ARENA_TOURNAMENT_WORKERS_H

#include "arena/tournament/tournament.h"

int workers_games_left(const Tournament *tournament);

// Fails if any bot is missing.
void workers_check_bots(Tournament *tournament);

// Plays the games that are left, `jobs` at once, and shows progress on standard error. Returns 0,
// or the errno value with which the log stopped it.
int workers_run(Tournament *tournament, FILE *log, int jobs);

#endif
