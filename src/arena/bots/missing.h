// Tells a command that names no bot from a bot that fails.
#ifndef ARENA_BOTS_MISSING_H
#define ARENA_BOTS_MISSING_H

#include "arena/answer.h"

// A fault for what can be seen without running it, so that the shell need not complain as well.
Fault missing_before_start(const char *command);

// A fault if a command that ended with this status, in place of its first answer, lacks a file.
Fault missing_after_exit(const char *command, int status);

#endif
