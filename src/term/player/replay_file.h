// Opens any file that holds a game to watch.
#ifndef TERM_PLAYER_REPLAY_FILE_H
#define TERM_PLAYER_REPLAY_FILE_H

#include "play/session/app.h"
#include "play/study/recording.h"

// As app_open_file(), but it also takes a game that Battlesnake's command line recorded. `place`
// is zero unless an error has one.
OuroError replay_file_open(App *app, Span file, OuroPlace *place);

#endif
