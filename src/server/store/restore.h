// Puts a backup in the place of the course.
#ifndef SERVER_STORE_RESTORE_H
#define SERVER_STORE_RESTORE_H

#include "server/store/database.h"

// Replaces the whole course or nothing, even while a server is using it, and signs everyone out.
// The course as it was is kept as a backup first. The file at `path` is not changed.
Problem course_restore(Database *database, const char *path, Failure *failure);

// A damaged course cannot be opened to restore it. If the one in `directory` is damaged, and
// `backup` is sound, this renames the course's files and gives the new name in `moved`, which is
// else empty.
bool course_set_aside_if_damaged(const char *directory, const char *backup, Path *moved,
                                 Failure *failure);

#endif
