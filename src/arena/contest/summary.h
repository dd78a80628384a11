// Prints a contest's results.
#ifndef ARENA_CONTEST_SUMMARY_H
#define ARENA_CONTEST_SUMMARY_H

#include "arena/contest/contest.h"

void summary_print(const Contest *contest);

// `played` is the text that the contest's stream of that name has got.
void summary_print_json(const Contest *contest, const char *played);

#endif
