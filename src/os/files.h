// Reads and writes the files that the user names. A failure ends the program: see fail_with().
#ifndef OS_FILES_H
#define OS_FILES_H

#include <stddef.h>

// The whole file, or standard input for "-", with a NUL after its `*length` bytes. Stops reading
// and fails as soon as there are more than `limit`. The caller frees the result.
char *file_read(const char *path, size_t limit, size_t *length);

// Replaces the file whole or not at all, as disk_write() does. "-" is standard output.
void file_write(const char *path, const void *bytes, size_t length);

// What a message should call a file that is read: its path, or "standard input".
const char *file_name(const char *path);

#endif
