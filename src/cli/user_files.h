// Opens and saves the levels and replays that a command's user names. A failure ends the program.
#ifndef CLI_USER_FILES_H
#define CLI_USER_FILES_H

#include "levels/level.h"
#include "play/session/app.h"

// The text of a board, a maze, a map or a level.
typedef struct {
    const char *name; // for a message
    Span text;
    OuroPlace place; // where its reader found an error
} BoardFile;

BoardFile board_file_open(const char *path);

// Takes what the reader made of it. An error is told with its file, its place and what was found.
void board_file_close(BoardFile *file, OuroError error);

Level level_from_file(const char *path);

// For --record.
void replay_save(const OuroReplay *replay, const char *path);

// Starts watching the replay in a file or a link.
void replay_source_open(App *app, const char *source);

#endif
