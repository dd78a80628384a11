// A folder that the user has named, for replays or results.
#ifndef ARENA_CONTEST_FOLDER_H
#define ARENA_CONTEST_FOLDER_H

#include "os/folders.h"

// Makes the folder if need be, and fails unless files can be written in it.
void folder_prepare(const char *folder);

Path folder_path(const char *folder, const char *name);

// As in FOLDER/game-007.ouro, or with a bot's `letter` that is not 0, FOLDER/game-007-B.ouro.
Path folder_replay_path(const char *folder, int number, char letter);

#endif
