// Opens the levels and replays that a command's user names. What cannot be read ends the program.
#ifndef CLI_USER_FILES_H
#define CLI_USER_FILES_H

#include "levels/level.h"
#include "play/session/app.h"

// For a board, a maze or a level. It names the file, the place, the cause, and what was found.
_Noreturn void cli_fail_in_board(const char *name, OuroError error, OuroPlace place, Span text);

Level level_from_file(const char *path);

// Starts watching the replay in a file or a link.
void replay_source_open(App *app, const char *source);

#endif
