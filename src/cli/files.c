// Reads and writes the files that the user names.
#include "cli/files.h"

#include "cli/fail.h"

#include <errno.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool is_standard_stream(const char *path) {
    return strcmp(path, "-") == 0;
}

const char *cli_file_name(const char *path) {
    return is_standard_stream(path) ? "standard input" : path;
}

char *cli_read_file(const char *path, size_t limit, size_t *length) {
    FILE *file = is_standard_stream(path) ? stdin : fopen(path, "rb");
    if (!file) {
        cli_fail("cannot read %s: %s", path, strerror(errno));
    }
    char *bytes = cli_allocate(limit + 1, 1);
    *length = fread(bytes, 1, limit + 1, file);
    if (ferror(file)) {
        int cause = errno;
        free(bytes);
        cli_fail("cannot read %s: %s", cli_file_name(path), strerror(cause));
    }
    if (*length > limit) {
        free(bytes);
        cli_fail("%s is too large: the limit is %zu bytes", cli_file_name(path), limit);
    }
    if (file != stdin) {
        fclose(file);
    }
    return bytes;
}

void cli_write_file(const char *path, const void *bytes, size_t length) {
    FILE *file = is_standard_stream(path) ? stdout : fopen(path, "wb");
    if (!file || fwrite(bytes, 1, length, file) != length ||
        (file == stdout ? fflush(file) : fclose(file)) != 0) {
        cli_fail("cannot write %s: %s", path, strerror(errno));
    }
}
