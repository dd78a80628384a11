// A folder that the user has named, for replays or results.
#ifndef ARENA_CONTEST_FOLDER_H
#define ARENA_CONTEST_FOLDER_H

#include "os/folders.h"

// Makes the folder if need be, and fails unless files can be written in it.
void folder_prepare(const char *folder);

// The same for replays, and returns where they are to go. If the folder has some already, that is
// a new one within it, as in FOLDER/run-2.
Path folder_prepare_for_replays(const char *folder);

Path folder_path(const char *folder, const char *name);

// As in FOLDER/game-007.ouro, or with a bot's `letter` that is not 0, FOLDER/game-007-B.ouro.
Path folder_replay_path(const char *folder, int number, char letter);

#endif
