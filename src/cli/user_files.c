// Reads a file, hands it to the reader of its kind, and puts that reader's error into words.
#include "cli/user_files.h"

#include "os/fail.h"
#include "os/files.h"
#include "ouro/board.h"
#include "term/player/replay_file.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

BoardFile board_file_open(const char *path) {
    BoardFile file = {.name = file_name(path)};
    file.text.start = file_read(path, OURO_BOARD_MAX_BYTES, &file.text.length);
    return file;
}

void board_file_close(BoardFile *file, OuroError error) {
    if (!error) {
        free((void *)file->text.start);
        return;
    }
    OuroPlace place = file->place;
    char found[OURO_ERROR_SPAN_SIZE];
    ouro_board_error_span(error, place, file->text.start, file->text.length, found);
    if (place.line == 0) {
        fail_with("%s: %s", file->name, ouro_error_text(error));
    }
    fail_with("%s, line %d, column %d: %s%s%s%s", file->name, place.line, place.column,
              ouro_error_text(error), *found ? " (found '" : "", found, *found ? "')" : "");
}

Level level_from_file(const char *path) {
    Level level;
    BoardFile file = board_file_open(path);
    board_file_close(&file, level_read(&level, file.text, &file.place));
    return level;
}

void replay_save(const OuroReplay *replay, const char *path) {
    if (replay->overflowed) {
        fail_with("--record %s: the game is too long for a replay; try a smaller board", path);
    }
    static uint8_t bytes[OURO_REPLAY_MAX_BYTES];
    file_write(path, bytes, ouro_replay_encode(replay, bytes));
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
