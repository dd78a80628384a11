// The way through the levels that ship.
#ifndef PLAY_SESSION_LEVELS_H
#define PLAY_SESSION_LEVELS_H

#include "play/session/state.h"

// The id of the level of the same kind that follows the shipped one on the board; or empty.
Span levels_next(const App *app);

#endif
