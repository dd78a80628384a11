// What the reports of every command that plays many games have in common.
#ifndef ARENA_REPORT_H
#define ARENA_REPORT_H

#include "arena/statistics.h"
#include "ouro/game.h"

#include <jansson.h>
#include <stdio.h>

#define REPORT_JSON_FORMAT (JSON_COMPACT | JSON_REAL_PRECISION(8))

// Starts a report with the mode, board, number of games and first seed.
json_t *report_begin(const OuroSetup *setup, int games);

// Prints a report as one line, and frees it.
void report_end(json_t *report);

// The same with a last key, "played". Its games come as text, since a tree of a million of them
// would not fit in memory.
void report_end_with_games(FILE *out, json_t *report, char *const *games, int count);

// The same facts as report_begin() as a line of text, left open.
void report_heading(const OuroSetup *setup, int games);

json_t *report_seed(uint64_t seed);

#endif
