// Reads and writes the files that the user names.
#include "os/files.h"

#include "os/disk.h"
#include "os/fail.h"

#include <errno.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool is_standard_stream(const char *path) {
    return strcmp(path, "-") == 0;
}

const char *file_name(const char *path) {
    return is_standard_stream(path) ? "standard input" : path;
}

char *file_read(const char *path, size_t limit, size_t *length) {
    FILE *file = is_standard_stream(path) ? stdin : fopen(path, "rb");
    if (!file) {
        fail_with("cannot read %s: %s", path, strerror(errno));
    }
    char *bytes = allocate(limit + 1, 1);
    *length = fread(bytes, 1, limit + 1, file);
    if (ferror(file)) {
        int cause = errno;
        free(bytes);
        fail_with("cannot read %s: %s", file_name(path), strerror(cause));
    }
    if (*length > limit) {
        free(bytes);
        fail_with("%s is too large: the limit is %zu bytes", file_name(path), limit);
    }
    if (file != stdin) {
        fclose(file);
    }
    return bytes;
}

void file_write(const char *path, const void *bytes, size_t length) {
    fflush(stdout); // the path may lead there, and what was printed earlier comes first
    const char *target = is_standard_stream(path) ? "/dev/fd/1" : path;
    int failure = disk_write(target, (Span){bytes, length}, DISK_REPLACE | DISK_WAIT);
    if (failure) {
        fail_with("cannot write %s: %s", path, strerror(failure));
    }
}
