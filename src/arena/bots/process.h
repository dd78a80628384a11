// Another program on two pipes, which cannot outlive this one.
#ifndef ARENA_BOTS_PROCESS_H
#define ARENA_BOTS_PROCESS_H

#include <stdbool.h>
#include <sys/types.h>

// Exit statuses, as a shell gives them.
enum {
    PROCESS_NOT_FOUND = 127,
    PROCESS_SIGNAL_BASE = 128, // a status above this is the signal that ended it
};

typedef struct {
    pid_t keeper; // 0 while nothing runs
    int input;    // the program's standard input; never blocks
    int output;   // its standard output
    int lifeline;
} Process;

// Runs a shell command. With `silent`, its standard error is thrown away.
void process_start(Process *process, const char *command, bool silent);

// Closes its input, gives it a moment to finish, and then kills it and all that it started.
// Returns its exit status. Safe on a process that is not running.
int process_stop(Process *process);

#endif
