// A replay that the user names by its file, or by its link.
#ifndef CLI_REPLAY_SOURCE_H
#define CLI_REPLAY_SOURCE_H

#include "play/session/app.h"

// Starts watching it. One that is not sound ends the program.
void replay_source_open(App *app, const char *source);

#endif
