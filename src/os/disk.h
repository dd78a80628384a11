// Files for a program that must carry on: a failure is an errno value, and 0 is success.
#ifndef OS_DISK_H
#define OS_DISK_H

#include "base/text.h"

// Reads a regular file into new memory, which the caller frees even on failure. One past `limit`
// gives EFBIG.
int disk_read(const char *path, size_t limit, char **bytes, size_t *length);

// Whoever reads `path`, even after a power cut, finds the old contents or the new.
int disk_replace(const char *path, Span contents);

// Fails with EEXIST rather than replace a file.
int disk_create(const char *path, Span contents);

// Makes the folders on the way to a file.
int disk_make_folders(const char *path);

#endif
