// Reads and writes the files that the user names. A failure ends the program: see cli_fail().
#ifndef OURO_CLI_FILES_H
#define OURO_CLI_FILES_H

#include <stddef.h>

// The whole file, or standard input for "-", with a NUL after its `*length` bytes. Stops reading
// and fails as soon as there are more than `limit`. The caller frees the result.
char *cli_read_file(const char *path, size_t limit, size_t *length);

// Writes the whole file, or standard output for "-".
void cli_write_file(const char *path, const void *bytes, size_t length);

// What a message should call a file that is read: its path, or "standard input".
const char *cli_file_name(const char *path);

#endif
