// The terminal itself: taking it over, waiting for keys and signals, and giving it back as it was.
#ifndef TERM_TERMINAL_H
#define TERM_TERMINAL_H

#include <stdbool.h>
#include <stdint.h>

// A Unicode character, or one of the values below.
typedef int32_t Input;

enum {
    INPUT_NONE = 0,
    INPUT_TAB = '\t',
    INPUT_ENTER = '\n',
    INPUT_ESCAPE = 0x1b,
    INPUT_BACKSPACE = 0x7f,

    INPUT_UP = 0x110000, // past Unicode; these four are in the order of OuroDirection
    INPUT_RIGHT,
    INPUT_DOWN,
    INPUT_LEFT,
    INPUT_PAGE_UP,
    INPUT_PAGE_DOWN,
    INPUT_HOME,
    INPUT_END,

    INPUT_RESIZED,
    INPUT_UNFOCUSED, // the player has gone to another window
    INPUT_CONTINUED, // the program was stopped for a while
    INPUT_SUSPEND,   // Ctrl-Z: answer with terminal_suspend()
    INPUT_CLOSED,    // a signal asks the program to end, or the terminal is gone
};

enum {
    TERMINAL_FOR_EVER = -1
};

// Ends the program with a message unless there is a terminal to draw on: see cli_fail().
void terminal_open(void);

// Waits at most `timeout_ms`, without waking in between. INPUT_NONE if nothing happened.
Input terminal_read(double timeout_ms);

// Gives the terminal back and stops the program until the shell's `fg`.
void terminal_suspend(void);

void terminal_ring(void);

// Asks the terminal to put a text on the clipboard. Some decline, and none answers.
void terminal_copy(const char *text);

// Gives the terminal back.
void terminal_close(void);

// If a signal caused INPUT_CLOSED, lets it have its usual effect, so that the shell learns of it.
void terminal_pass_signal_on(void);

#endif
