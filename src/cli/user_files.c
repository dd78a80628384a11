// Reads a file, hands it to the reader of its kind, and puts that reader's error into words.
#include "cli/user_files.h"

#include "os/fail.h"
#include "os/files.h"
#include "ouro/board.h"
#include "term/player/replay_file.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

_Noreturn void cli_fail_in_board(const char *name, OuroError error, OuroPlace place, Span text) {
    char found[OURO_ERROR_SPAN_SIZE];
    ouro_board_error_span(error, place, text.start, text.length, found);
    if (place.line == 0) {
        fail_with("%s: %s", name, ouro_error_text(error));
    }
    fail_with("%s, line %d, column %d: %s%s%s%s", name, place.line, place.column,
              ouro_error_text(error), *found ? " (found '" : "", found, *found ? "')" : "");
}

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

void replay_source_open(App *app, const char *source) {
    bool is_link = strchr(source, '=') && access(source, F_OK) != 0;
    size_t length = strlen(source);
    char *file = is_link ? NULL : file_read(source, RECORDING_MAX_BYTES, &length);
    OuroPlace place;
    OuroError error = replay_file_open(app, (Span){is_link ? source : file, length}, &place);
    free(file);
    if (place.line > 0) {
        fail_with("%s, line %d: %s", file_name(source), place.line, ouro_error_text(error));
    }
    if (error) {
        fail_with("%s: %s", is_link ? "the link" : file_name(source), ouro_error_text(error));
    }
}
