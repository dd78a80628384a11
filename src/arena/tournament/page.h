// A tournament's results as one web page, which needs no server and no other file.
#ifndef ARENA_TOURNAMENT_PAGE_H
#define ARENA_TOURNAMENT_PAGE_H

#include "arena/tournament/standings.h"

void page_write(const Standings *standings, const char *path);

#endif
