// Makes backups of a course, and looks after those that are kept in the folder `backups` beside it.
// A backup gets its name only once it is whole, checked and on the disk.
#ifndef SERVER_STORE_BACKUPS_H
#define SERVER_STORE_BACKUPS_H

#include "os/disk.h"
#include "os/folders.h"
#include "server/store/connection.h"

#include <glob.h>

// Where a file from the teacher's page waits, in that folder, until it is restored.
#define UPLOADED_BACKUP "uploaded"

enum {
    USUAL_KEPT_BACKUPS = 14, // of each kind
    // The end of the disk is kept for teachers and for signing in.
    DISK_RESERVE_BYTES = 2 * 1024 * 1024,
};

// In all of these, `course` is the path of the database in use.

// Writes a backup to a new file anywhere.
Problem backup_write(const char *course, const char *path, Failure *failure);

// The kept backups, held by one thread of one program at a time.
typedef struct {
    const char *course;
    Path folder; // with its final slash
    int lock;
} Backups;

// Waits for its turn. Close it even if this fails.
Problem backups_open(Backups *backups, const char *course, Failure *failure);
void backups_close(Backups *backups);

// Starts a file in the folder. Whatever has not been given a name is removed by backups_close().
Problem backups_open_draft(const Backups *backups, Draft *draft, Failure *failure);

// Keeps a backup under a name such as before-restore-2027-01-31-081500.db.
Problem backups_keep(const Backups *backups, const char *kind, Failure *failure);

// Makes today's backup, unless it exists, and removes all but the newest `count` daily ones.
Problem backups_keep_daily(const char *course, int count, Failure *failure);

// Gives a new backup as an open file with no name, for the caller to close.
Problem backup_open_new(const char *course, int *file, Failure *failure);

// The paths of the kept backups whose names start so, by name. Pass `found` to globfree().
void backups_find(const char *course, const char *start, glob_t *found);

// The path of a file in the folder.
Path backups_path(const char *course, const char *name);

#endif
