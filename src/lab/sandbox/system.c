// All the operating system that a student's code has: a console, no input, and a clock that stands
// still. The C library would otherwise import these, by the names that WASI gives them.
#include "lab/sandbox/guard.h"

#include <stdint.h>

#define SYSTEM_CALL(name, ...)                                                                     \
    int name(__VA_ARGS__) CALLED("__imported_wasi_snapshot_preview1_" #name);                      \
    int name(__VA_ARGS__)

enum {
    SUCCESS = 0,
    UNSUPPORTED = 52,
};

typedef struct {
    const char *bytes;
    size_t length;
} IoVector;

SYSTEM_CALL(fd_write, int file, const IoVector *pieces, int count, size_t *written) {
    (void)file;
    *written = 0;
    for (int i = 0; i < count; i++) {
        guard_print(pieces[i].bytes, pieces[i].length);
        *written += pieces[i].length;
    }
    return SUCCESS;
}

SYSTEM_CALL(fd_read, int file, const IoVector *pieces, int count, size_t *read) {
    (void)file, (void)pieces, (void)count;
    *read = 0;
    return SUCCESS;
}

SYSTEM_CALL(fd_seek, int file, int64_t offset, int whence, int64_t *place) {
    (void)file, (void)offset, (void)whence, (void)place;
    return UNSUPPORTED;
}

SYSTEM_CALL(fd_fdstat_get, int file, void *status) {
    (void)file, (void)status;
    return UNSUPPORTED;
}

SYSTEM_CALL(fd_close, int file) {
    (void)file;
    return SUCCESS;
}

// So srand(time(NULL)) works, and a game can still be played again.
SYSTEM_CALL(clock_time_get, int clock, int64_t precision, int64_t *time) {
    (void)clock, (void)precision;
    *time = 0;
    return SUCCESS;
}

// A main() that asks for its arguments gets none.
SYSTEM_CALL(args_sizes_get, size_t *count, size_t *bytes) {
    *count = *bytes = 0;
    return SUCCESS;
}

SYSTEM_CALL(args_get, char **arguments, char *bytes) {
    (void)arguments, (void)bytes;
    return SUCCESS;
}

void leave(int status) CALLED("__imported_wasi_snapshot_preview1_proc_exit");
void leave(int status) {
    guard_stop("exit", 0, status);
}
