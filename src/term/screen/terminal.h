// The terminal itself: taking it over, waiting for keys and signals, and giving it back as it was.
#ifndef TERM_SCREEN_TERMINAL_H
#define TERM_SCREEN_TERMINAL_H

#include "term/screen/input.h"

enum {
    TERMINAL_FOR_EVER = -1
};

// Ends the program with a message unless there is a terminal to draw on: see fail_with().
void terminal_open(void);

// Waits at most `timeout_ms`, without waking in between. INPUT_NONE if nothing happened. With
// INPUT_SUSPEND and INPUT_CLOSED the screen is the shell's again already, so draw nothing.
Input terminal_read(double timeout_ms);

// Stops the program until the shell's `fg`.
void terminal_suspend(void);

void terminal_ring(void);

// Asks the terminal to put a text on the clipboard. Some decline, and none answers.
void terminal_copy(const char *text);

// Gives the terminal back.
void terminal_close(void);

// If a signal caused INPUT_CLOSED, lets it have its usual effect, so that the shell learns of it.
void terminal_pass_signal_on(void);

#endif
