// Files for a program that must carry on: a failure is an errno value, and 0 is success.
#ifndef OS_DISK_H
#define OS_DISK_H

#include "base/text.h"

#include <limits.h>

// Reads a regular file into new memory, which the caller frees even on failure. One past `limit`
// gives EFBIG.
int disk_read(const char *path, size_t limit, char **bytes, size_t *length);

enum {
    DISK_REPLACE = 0,
    DISK_NEW = 1 << 0,     // fail with EEXIST if the name is taken, even by a link
    DISK_PRIVATE = 1 << 1, // only the owner may read it
    DISK_WAIT = 1 << 2,    // wait for a named pipe's reader, rather than fail with ENXIO
};

// Every file that Ouro writes goes through here. Whoever reads `path`, even after a full disk or a
// power cut, finds the old contents or the new. The file keeps its permissions, and a symbolic link
// stays one. Pipes, devices and /dev/stdout cannot be replaced, so they are written to.
int disk_write(const char *path, Span contents, unsigned how);

#define DISK_DRAFT_PREFIX ".ouro-draft-"

// The two halves of disk_write(), for a private file that a library fills by its name. The caller
// closes the draft, and removes it unless it has been published.
typedef struct {
    char path[PATH_MAX];
    int file;
} Draft;

int disk_open_draft(const char *path, Draft *draft);
int disk_publish_draft(const Draft *draft, const char *path, unsigned how);

// Makes the folders on the way to a file.
int disk_make_folders(const char *path);

// The bytes that are free on the disk that holds `path`, or INT64_MAX if that is unknown.
int64_t disk_room(const char *path);

#endif
