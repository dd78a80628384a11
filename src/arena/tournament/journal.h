// The file from which a tournament resumes: a line of JSON for its terms, and one for each game.
#ifndef ARENA_TOURNAMENT_JOURNAL_H
#define ARENA_TOURNAMENT_JOURNAL_H

#include "arena/tournament/tournament.h"

// Takes the games that the file has into the tournament, or with `fresh` empties it. Fails if it
// is another tournament's, or in use. The caller closes it.
FILE *journal_open(const char *path, Tournament *tournament, bool fresh);

// Returns 0 or an errno value.
int journal_add(FILE *journal, const char *line);

// As the text that a game's line holds, which the caller frees.
json_t *journal_replay_json(const OuroReplay *replay);

#endif
