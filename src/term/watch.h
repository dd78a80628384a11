// Shows the arena's games in the terminal, at the speed of play, and lets the user steer in them.
#ifndef TERM_WATCH_H
#define TERM_WATCH_H

#include "play/game/runner.h"

// Takes the terminal over, and with it SIGINT, SIGTERM, SIGHUP and SIGQUIT. Ends the program with a
// message if there is no terminal. Print nothing until watch_close().
void watch_open(void);

// Shows the game until its next step is due, and plays that step. Every bot must have given its
// input. False once the user has quit or one of those signals has come.
bool watch_step(Runner *runner);

// Gives the terminal and the signals back, and raises again a signal that ended the watching.
void watch_close(void);

#endif
