// Where the course's database lives on the disk.
#ifndef SERVER_DATA_FILE_H
#define SERVER_DATA_FILE_H

#include "server/failure.h"

enum {
    DATA_PATH_SIZE = 4096
};

// Writes the path of the database in `directory`, or in the XDG data directory when that is NULL.
// A missing file is made, folders and all, with `create`, and is a failure without.
bool data_file_find(const char *directory, bool create, char path[DATA_PATH_SIZE],
                    Failure *failure);

// Makes an empty file that only its owner can read. Fails, setting errno, if the path exists.
bool data_file_create(const char *path);

#endif
