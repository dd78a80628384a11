// A bot that is a shell command, and answers bot lines.
#ifndef ARENA_BOTS_PROGRAM_H
#define ARENA_BOTS_PROGRAM_H

#include "arena/answer.h"
#include "arena/bots/process.h"

#include <stdio.h>

enum {
    PROGRAM_MAX_ANSWER = 256,
};

// One line on its way to a program, and the answer on its way back.
typedef struct {
    const OuroGame *game;
    Answer *answer; // where it goes
    bool is_first;  // since the program started
    bool is_over;
    bool has_exited;
    int allowed_ms;
    double started;
    size_t sent;
    size_t received;
    char text[PROGRAM_MAX_ANSWER + 1];
} ProgramTurn;

typedef struct {
    const char *command;
    bool silent; // its standard error would spoil the screen
    Process process;
    FILE *stream; // fills `line`, and is open while the process runs
    char *line;
    size_t line_length;
    ProgramTurn turn;
} Program;

// Sends the position, and returns without waiting. A program that is not running is started, and
// gets `startup_ms` more for this answer.
void program_ask(Program *program, const OuroGame *game, int seat, int timeout_ms, int startup_ms,
                 Answer *answer);

// Waits for the answers of all these at once. Any fault is a forfeit, and stops that program.
void programs_wait(Program *const *programs, int count);

// Returns its exit status.
int program_stop(Program *program);

#endif
