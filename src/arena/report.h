// Prints a contest's results.
#ifndef ARENA_REPORT_H
#define ARENA_REPORT_H

#include "arena/contest.h"

#include <jansson.h>

void report_table(const Contest *contest);

void report_json(const Contest *contest);

// Starts a report with the mode, board, number of games and first seed.
json_t *report_begin(const OuroSetup *setup, int games);

// Prints a report as one line, and frees it.
void report_end(json_t *report);

// The same facts as a line of text, left open.
void report_heading(const OuroSetup *setup, int games);

#endif
