// The file from which a tournament resumes: a line of JSON for its settings, and one for each game.
#ifndef ARENA_TOURNAMENT_GAME_LOG_H
#define ARENA_TOURNAMENT_GAME_LOG_H

#include "arena/tournament/tournament.h"

// Takes the games that the file has into the tournament, or with `fresh` empties it. Fails if it
// is another tournament's, or in use. The caller closes it.
FILE *game_log_open(const char *path, Tournament *tournament, bool fresh);

// Returns 0 or an errno value.
int game_log_add(FILE *log, const char *line);

// As the text that a game's line holds, which the caller frees.
json_t *game_log_replay_json(const OuroReplay *replay);

#endif
