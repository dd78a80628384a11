// A bot in the arena, built in or another program, and the ways in which it can forfeit.
#ifndef ARENA_ENTRANT_H
#define ARENA_ENTRANT_H

#include "arena/builtin.h"
#include "arena/process.h"

enum {
    ENTRANT_START_MS = 2000, // extra time for a program's first answer
    FAULT_DETAIL_SIZE = 100,
};

typedef struct {
    const char *reason; // "timeout", "crash", "flood" or "nonsense"; NULL for no fault
    char detail[FAULT_DETAIL_SIZE];
} Fault;

typedef struct {
    const char *name; // of a built-in bot, or else a shell command
    bool is_builtin;
    Builtin builtin;
    Process process;
    int timeout_ms;
    bool silent; // its standard error would spoil the screen
} Entrant;

// Asks for a move, starting the program if it is not running. After a fault the program is stopped.
Fault entrant_move(Entrant *entrant, const OuroGame *game, int seat, OuroDirection *move);

void entrant_close(Entrant *entrant);

#endif
