// Shows the games of another program in the terminal, one position at a time, and lets the user
// steer in them.
#ifndef TERM_WATCH_H
#define TERM_WATCH_H

#include "ouro/game.h"

// Takes the terminal over, and with it SIGINT, SIGTERM, SIGHUP and SIGQUIT. Ends the program with a
// message if there is no terminal. Print nothing until watch_close().
void watch_open(void);

// Takes OURO_SEAT_LIMIT names. If `steered`, seat 0 is the user's, and waits for their first key.
void watch_begin_game(const char *const *names, bool steered);

// Shows the position for the time of a step, or for longer if the user pauses. False once the user
// has quit or one of those signals has come.
bool watch_show(const OuroGame *game);

// The user's input for the next step, counting the keys pressed since watch_show(). False likewise.
bool watch_take_move(const OuroGame *game, OuroDirection *move);

// Gives the terminal and the signals back, and raises again a signal that ended the watching.
void watch_close(void);

#endif
