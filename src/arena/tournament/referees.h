// Plays a tournament's games on several threads.
#ifndef ARENA_TOURNAMENT_REFEREES_H
#define ARENA_TOURNAMENT_REFEREES_H

#include "arena/tournament/tournament.h"

int referees_games_left(const Tournament *tournament);

// Fails if any bot is missing.
void referees_call_roll(Tournament *tournament);

// Plays the games that are left, `jobs` at once, and shows progress on standard error. Returns 0,
// or the errno value with which the journal stopped it.
int referees_run(Tournament *tournament, FILE *journal, int jobs);

#endif
