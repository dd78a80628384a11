// Everything that can come from the terminal: a key, or news of the terminal itself.
#ifndef TERM_SCREEN_INPUT_H
#define TERM_SCREEN_INPUT_H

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

    INPUT_PASTED, // add a character. It is no key, so that a paste is never commands.
};

// The next key that is waiting, or INPUT_NONE.
Input input_take_key(void);

// The character that an input adds to a line of text, whether typed or pasted; or INPUT_NONE.
Input input_character(Input input);

#endif
