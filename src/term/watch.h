// Shows the games of another program in the terminal, one position at a time.
#ifndef TERM_WATCH_H
#define TERM_WATCH_H

#include "ouro/game.h"

// Takes the terminal over, and with it SIGINT, SIGTERM, SIGHUP and SIGQUIT. Ends the program with a
// message if there is no terminal. Print nothing until watch_close().
void watch_open(void);

// Shows the position and one line of text for that long, or for longer if the user pauses. False
// once the user has quit or one of those signals has come.
bool watch_show(const OuroGame *game, const char *caption, int duration_ms);

// Gives the terminal and the signals back, and raises again a signal that ended the watching.
void watch_close(void);

#endif
