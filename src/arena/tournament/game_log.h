// The file from which a tournament resumes: a line of JSON for its settings, and one for each game.
#ifndef ARENA_TOURNAMENT_GAME_LOG_H
#define ARENA_TOURNAMENT_GAME_LOG_H

#include "arena/contest/contest.h"

#include <stdio.h>

typedef struct {
    Contest *contest;
    FILE *file;
    char **lines; // for each game, game_result_json() and its "replay"; NULL until it is played
} GameLog;

// Marks the games that the file has as played, or with `fresh` empties it. Fails if it is another
// tournament's, or in use.
void game_log_open(GameLog *log, Contest *contest, const char *path, bool fresh);

// Returns 0 or an errno value.
int game_log_add(GameLog *log, const PlayedGame *game);

#endif
