// Reads the level in a file that the user names. A failure ends the program: see fail_with().
#ifndef CLI_LEVEL_FILE_H
#define CLI_LEVEL_FILE_H

#include "levels/level.h"

Level level_from_file(const char *path);

#endif
