// The verbs of `ouro replay` for studying a game, and the arena's start from a position.
#ifndef CLI_STUDY_H
#define CLI_STUDY_H

#include "cli/arguments.h"
#include "ouro/replay.h"

// Both take a sound replay, and print.
void study_print_position(const Arguments *arguments, const OuroReplay *replay);
void study_print_analysis(const Arguments *arguments, const OuroReplay *replay);

// Reads a file with a request or a bot line. Its "you" gets seat 0, and snakes that are out get
// none.
void study_read_position(const char *path, OuroGame *game);

#endif
