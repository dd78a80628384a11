// A bot that is a shell command, and answers bot lines.
#ifndef ARENA_BOTS_PROGRAM_H
#define ARENA_BOTS_PROGRAM_H

#include "arena/answer.h"
#include "arena/bots/process.h"

typedef struct {
    const char *command;
    bool silent; // its standard error would spoil the screen
    Process process;
} Program;

// Starts the program if it is not running. Any fault is a forfeit, and stops it.
Answer program_ask(Program *program, const OuroGame *game, int seat, int timeout_ms);

#endif
