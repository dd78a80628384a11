// A short cut past ncurses for the few characters that a snake's step changes.
//
// ncurses works from the top of the screen down, and resets the colours after every picture. For a
// step that is most of what it sends. A patch goes on from where the last one left the cursor and
// the colours, to whichever change is nearest.
#ifndef TERM_SCREEN_PATCH_H
#define TERM_SCREEN_PATCH_H

#include <stdbool.h>

// Sends what differs between ncurses' next picture and its last, and tells it so. False, with
// nothing sent, if much has changed or the terminal is not of the usual kind.
bool patch_send(void);

// Resets the colours, and puts the cursor in the top left corner, where ncurses must have left it.
// Call it before ncurses sends anything.
void patch_settle(void);

#endif
