// Reads and writes whole files without ever ending the program.
#include "os/disk.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static int read_open_file(int file, size_t limit, char **bytes, size_t *length) {
    struct stat status;
    if (fstat(file, &status) != 0) {
        return errno;
    }
    if (!S_ISREG(status.st_mode)) {
        return S_ISDIR(status.st_mode) ? EISDIR : EINVAL;
    }
    size_t size = (size_t)status.st_size;
    if (size > limit) {
        return EFBIG;
    }
    *bytes = malloc(size + 1);
    if (!*bytes) {
        return ENOMEM;
    }
    for (ssize_t count; (count = read(file, *bytes + *length, size - *length)) != 0;) {
        if (count < 0) {
            return errno;
        }
        *length += (size_t)count;
    }
    return 0;
}

int disk_read(const char *path, size_t limit, char **bytes, size_t *length) {
    *bytes = NULL;
    *length = 0;
    int file = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY); // a named pipe must not hang the game
    if (file < 0) {
        return errno;
    }
    int failure = read_open_file(file, limit, bytes, length);
    close(file);
    return failure;
}

// Closes the file, and removes it if it could not be written whole.
static int fill_new_file(int file, const char *path, Span contents) {
    int failure = 0;
    for (size_t done = 0; done < contents.length && !failure;) {
        ssize_t count = write(file, contents.start + done, contents.length - done);
        failure = count < 0 ? errno : 0;
        done += (size_t)count;
    }
    if (!failure && fsync(file) != 0) {
        failure = errno;
    }
    close(file);
    if (failure) {
        unlink(path);
    }
    return failure;
}

// What open() would give a new file; mkstemp() keeps it to its owner.
static mode_t usual_permissions(void) {
    mode_t mask = umask(0);
    umask(mask);
    return DEFFILEMODE & ~mask;
}

int disk_replace(const char *path, Span contents) {
    char target[PATH_MAX];
    if (realpath(path, target)) { // a symbolic link stays one
        path = target;
    }
    char draft[PATH_MAX + sizeof ".XXXXXX"];
    snprintf(draft, sizeof draft, "%s.XXXXXX", path);
    int file = mkstemp(draft);
    if (file < 0) {
        return errno;
    }
    struct stat old;
    fchmod(file, stat(path, &old) == 0 ? old.st_mode : usual_permissions());
    int failure = fill_new_file(file, draft, contents);
    if (!failure && rename(draft, path) != 0) {
        failure = errno;
        unlink(draft);
    }
    return failure;
}

int disk_create(const char *path, Span contents) {
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL, DEFFILEMODE);
    return file < 0 ? errno : fill_new_file(file, path, contents);
}

int disk_make_folders(const char *path) {
    char folder[PATH_MAX];
    for (const char *end = strchr(path + 1, '/'); end; end = strchr(end + 1, '/')) {
        snprintf(folder, sizeof folder, "%.*s", (int)(end - path), path);
        if (mkdir(folder, S_IRWXU) != 0 && errno != EEXIST) {
            return errno;
        }
    }
    return 0;
}
