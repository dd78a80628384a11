// Reads the level in a file.
#include "cli/level_file.h"

#include "cli/board_error.h"
#include "os/files.h"

#include <stdlib.h>

Level level_from_file(const char *path) {
    size_t length = 0;
    char *bytes = file_read(path, OURO_BOARD_MAX_BYTES, &length);
    Level level;
    OuroPlace place;
    OuroError error = level_read(&level, (Span){bytes, length}, &place);
    if (error) {
        cli_fail_in_board(file_name(path), error, place, (Span){bytes, length});
    }
    free(bytes);
    return level;
}
