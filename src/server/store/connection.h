// Opens, checks and copies the SQLite files of a course: the one in use, and its backups.
#ifndef SERVER_STORE_CONNECTION_H
#define SERVER_STORE_CONNECTION_H

#include "server/common/failure.h"
#include "server/store/sql.h"

enum {
    LOCK_WAIT_MS = 2000 // for another program's lock
};

// With SQLITE_OPEN_READONLY or SQLITE_OPEN_READWRITE. An error sticks in `sql`, like any other.
void connection_open(Sql *sql, const char *path, int mode);

// Closing a connection folds the write-ahead log into the file, which would alter a refused one.
void connection_keep_untouched(Sql *sql, bool untouched);

// Reads the whole file, and sets the error SQLITE_CORRUPT if any of it is damaged or unreadable.
void connection_check(Sql *sql);

// The same for a file that is not open, which it leaves unchanged.
bool connection_finds_damage(const char *path);

// Closes it, and words the error that stuck, if any, as "`failed` `path`: the cause".
Problem connection_close(Sql *sql, const char *failed, const char *path, Failure *failure);

// Fills the empty file `path` with the database as it is at one moment, even while others write to
// it, and then checks the copy. An error sticks in `sql`.
void connection_copy(Sql *sql, const char *path);

// Removes a file that no one has open, with whatever SQLite has left beside it.
void connection_remove_files(const char *path);

#endif
