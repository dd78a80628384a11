// Opens the database, and lets writers that arrive together share one commit.
//
// A commit waits for the disk, which takes far longer than any query. So a writer that sees others
// queueing leaves the transaction open for them, and the last one commits the whole group.
// A commit for each writer is plainer, but holds under a third as many submissions a second.
//
// SQLite first appends changes to a log, and now and then copies the log back into the file, which
// is called a checkpoint. Before version 3.51.3 it can lose changes if one connection writes while
// another starts a checkpoint (sqlite.org/wal.html, "The WAL-Reset Bug"). So each program writes
// and checkpoints on one connection alone, and only while it holds a lock on the course's folder.
#include "server/store/database.h"

#include "os/clock.h"
#include "server/store/backups.h"
#include "server/store/schema.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <semaphore.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/param.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum {
    ERASE_WAIT_MS = 100, // for readers to leave the log, while no one can write
    MAX_GROUP_SIZE = 256,
    PAGE_BYTES = 4096,
    MIN_LOG_PAGES = 16,
    MAX_LOG_PAGES = 4000, // a rush rewrites the same pages, so copying them back seldom pays
    LOG_SHARE = 8,        // the log may take one part in so many of the free space
};

// A writer whose changes wait in the open transaction. It lives on that writer's stack.
typedef struct Waiter {
    struct Waiter *next;
    Problem problem;
    sem_t settled; // its own, so that a group does not wake only to queue for one lock
} Waiter;

struct Database {
    Path path;
    bool is_new;
    int folder; // open, to be locked
    atomic_bool log_needs_erasing;
    atomic_int log_pages; // at which a commit is followed by a checkpoint
    atomic_bool is_short_of_room;
    atomic_bool write_has_failed;

    pthread_mutex_t read_lock;
    Sql reader;

    atomic_int queueing; // for the write lock
    pthread_mutex_t write_lock;
    Sql writer;
    Waiter *group;
    int group_size;
};

Path database_file(const char *directory) {
    if (!directory) {
        return xdg_path("XDG_DATA_HOME", ".local/share", "course.db");
    }
    Path path;
    if (!directory[0] || snprintf(path.text, PATH_MAX, "%s/course.db", directory) >= PATH_MAX) {
        path.text[0] = '\0';
    }
    return path;
}

static bool find_file(Database *database, const char *directory, bool create, Failure *failure) {
    database->path = database_file(directory);
    const char *path = database->path.text;
    if (!path[0]) {
        return fail_because(failure, "the data folder's path is empty or too long");
    }
    if (access(path, R_OK | W_OK) == 0) {
        return true;
    }
    if (errno != ENOENT) {
        return fail_because(failure, "cannot use %s: %s", path, strerror(errno));
    }
    if (!create) {
        return fail_because(failure, "no course at %s; name the server's folder with --data", path);
    }
    int error = disk_make_folders(path);
    // Private, since it will hold the passwords' hashes.
    if (!error) {
        error = disk_write(path, span_of(""), DISK_NEW | DISK_PRIVATE);
    }
    database->is_new = !error;
    return !error || error == EEXIST ||
           fail_because(failure, "cannot create %s: %s", path, strerror(error));
}

// Gives up at the deadline, as SQLite does with its own locks, and then sets the writer's error.
static void lock_folder(Database *database, int64_t deadline_ms) {
    while (flock(database->folder, LOCK_EX | LOCK_NB) != 0) {
        if (clock_steady_ms() >= deadline_ms) {
            database->writer.error = SQLITE_BUSY;
            return;
        }
        nanosleep(&(struct timespec){.tv_nsec = NS_PER_MS}, NULL);
    }
    sqlite3_busy_timeout(database->writer.connection, (int)(deadline_ms - clock_steady_ms()));
}

static bool back_up_if_older(Database *database, Failure *failure) {
    int version = 0;
    bool is_usable = schema_read_version(&database->writer, &course_schema, &version, failure);
    sql_finish(&database->writer);
    if (!is_usable || version == 0 || version == course_schema.count) {
        return is_usable;
    }
    Backups backups;
    Failure cause;
    Problem problem = backups_open(&backups, database->path.text, &cause);
    if (!problem) {
        problem = backups_keep(&backups, "before-upgrade", &cause);
    }
    backups_close(&backups);
    return !problem || fail_because(failure, "it is not upgraded without a backup: %s", cause.text);
}

// Sizes the log to the disk. Returns how large it is now.
static int64_t measure_disk(Database *database) {
    struct stat log = {0};
    stat(path_beside(database->path.text, "course.db-wal").text, &log);
    int64_t room = disk_room(database->path.text);
    int64_t pages = (room / PAGE_BYTES + log.st_size / PAGE_BYTES) / LOG_SHARE;
    database->log_pages = (int)MAX(MIN_LOG_PAGES, MIN(pages, MAX_LOG_PAGES));
    database->is_short_of_room = room < DISK_RESERVE_BYTES;
    return log.st_size;
}

static bool open_connections(Database *database, Failure *failure) {
    Sql *writer = &database->writer;
    database->folder = open(path_beside(database->path.text, ".").text, O_RDONLY | O_CLOEXEC);
    if (database->folder < 0) {
        return fail_because(failure, "its folder cannot be read: %s", strerror(errno));
    }
    connection_open(writer, database->path.text, SQLITE_OPEN_READWRITE);
    connection_keep_untouched(writer, true);
    if (!back_up_if_older(database, failure)) {
        return false;
    }
    lock_folder(database, clock_steady_ms() + LOCK_WAIT_MS);
    if (!schema_migrate(writer, &course_schema, failure)) {
        return false;
    }
    connection_keep_untouched(writer, false);
    sql_script(writer, "PRAGMA journal_mode = WAL;"
                       "PRAGMA synchronous = FULL;"
                       "PRAGMA foreign_keys = ON;"
                       "PRAGMA cache_size = 2000;");
    flock(database->folder, LOCK_UN);
    measure_disk(database);
    connection_open(&database->reader, database->path.text, SQLITE_OPEN_READWRITE);
    // A crash may have come between a deletion and its erasing.
    database->log_needs_erasing = true;
    // Opens the log's files now, while the disk has room for them.
    sql_script(&database->reader, "SELECT count(*) FROM settings");
    int error = writer->error ? writer->error : database->reader.error;
    return !error || fail_because(failure, "%s", sqlite3_errstr(error));
}

Database *database_open(const char *directory, bool create, Failure *failure) {
    Database *database = calloc(1, sizeof *database);
    if (!database) {
        fail_because(failure, "out of memory");
        return NULL;
    }
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0); // or every allocation takes one lock, to be counted
    signal(SIGXFSZ, SIG_IGN); // a file at its size limit should fail one write, not end the program
    database->folder = -1;
    pthread_mutex_init(&database->read_lock, NULL);
    pthread_mutex_init(&database->write_lock, NULL);

    if (find_file(database, directory, create, failure)) {
        Failure cause;
        if (open_connections(database, &cause)) {
            return database;
        }
        fail_because(failure, "cannot use %s: %s", database->path.text, cause.text);
    }
    database_close(database);
    return NULL;
}

void database_close(Database *database) {
    sql_close(&database->reader);
    sql_close(&database->writer); // this checkpoints only if no other connection is left
    close(database->folder);
    pthread_mutex_destroy(&database->read_lock);
    pthread_mutex_destroy(&database->write_lock);
    free(database);
}

const char *database_path(const Database *database) {
    return database->path.text;
}

bool database_is_new(const Database *database) {
    return database->is_new;
}

Sql *database_begin_read(Database *database) {
    pthread_mutex_lock(&database->read_lock);
    return &database->reader;
}

Problem database_end_read(Database *database, Problem outcome) {
    Problem problem = sql_finish(&database->reader);
    pthread_mutex_unlock(&database->read_lock);
    return problem ? problem : outcome;
}

Sql *database_begin_write(Database *database) {
    // Time spent queueing counts as waiting, or a lock would cost every writer in turn its full
    // wait.
    int64_t deadline = clock_steady_ms() + LOCK_WAIT_MS;
    database->queueing++;
    pthread_mutex_lock(&database->write_lock);
    database->queueing--;

    Sql *sql = &database->writer;
    if (!database->group) {
        lock_folder(database, deadline);
        sqlite3_wal_autocheckpoint(sql->connection, database->log_pages);
        sql_script(sql, "BEGIN IMMEDIATE");
    }
    return sql;
}

// Commits the open transaction, or rolls it back after an error, and tells every writer in it.
static void settle_group(Database *database) {
    sql_script(&database->writer, "COMMIT");
    Problem problem = sql_finish(&database->writer);
    flock(database->folder, LOCK_UN);
    if (problem == PROBLEM_DISK_FULL || problem == PROBLEM_STORAGE_FAILED) {
        database->write_has_failed = true;
    }

    while (database->group) {
        Waiter *waiter = database->group;
        database->group = waiter->next; // first, since a waiter that is told is gone
        waiter->problem = problem;
        sem_post(&waiter->settled);
    }
    database->group_size = 0;
}

Problem database_end_write(Database *database, Problem outcome) {
    Waiter self = {.next = database->group};
    sem_init(&self.settled, 0, 0);
    database->group = &self;
    database->group_size++;
    if (database->queueing == 0 || database->group_size == MAX_GROUP_SIZE ||
        database->writer.error) {
        settle_group(database);
    }
    pthread_mutex_unlock(&database->write_lock);

    while (sem_wait(&self.settled) != 0) {
        // A signal cut the wait short.
    }
    sem_destroy(&self.settled);
    // NOLINTNEXTLINE(clang-analyzer-core.StackAddressEscape): settling took `self` off the list
    return self.problem ? self.problem : outcome;
}

Problem database_run(Database *database, const char *statement, const SqlValue *values) {
    sql_query(database_begin_write(database), statement, values);
    return database_end_write(database, PROBLEM_NONE);
}

Problem database_check(Database *database, const char *statement, const SqlValue *values) {
    bool found = sql_query(database_begin_read(database), statement, values);
    return database_end_read(database, found ? PROBLEM_NONE : PROBLEM_NOT_YOURS);
}

static Sql *begin_alone(Database *database, int wait_ms) {
    pthread_mutex_lock(&database->write_lock);
    if (database->group) {
        settle_group(database);
    }
    lock_folder(database, clock_steady_ms() + wait_ms);
    return &database->writer;
}

Sql *database_begin_alone(Database *database) {
    return begin_alone(database, LOCK_WAIT_MS);
}

Problem database_end_alone(Database *database, Problem outcome) {
    Problem problem = sql_finish(&database->writer);
    flock(database->folder, LOCK_UN);
    pthread_mutex_unlock(&database->write_lock);
    return problem ? problem : outcome;
}

void database_erase_log(Database *database) {
    Sql *sql = begin_alone(database, ERASE_WAIT_MS);
    if (!sql->error) {
        sql->error = sqlite3_wal_checkpoint_v2(sql->connection, NULL, SQLITE_CHECKPOINT_TRUNCATE,
                                               NULL, NULL);
    }
    database->log_needs_erasing = sql->error != SQLITE_OK;
    database_end_alone(database, PROBLEM_NONE);
}

void database_patrol(Database *database) {
    int64_t log_bytes = measure_disk(database);
    if (database->log_needs_erasing || log_bytes / PAGE_BYTES / 2 > database->log_pages) {
        database_erase_log(database);
    }
}

bool database_is_short_of_room(const Database *database) {
    return database->is_short_of_room;
}

// After a write has failed, only another write can tell whether the trouble is over.
Problem database_health(Database *database) {
    if (database->is_short_of_room) {
        return PROBLEM_DISK_FULL;
    }
    if (!database->write_has_failed) {
        return database_check(database, "SELECT count(*) FROM settings", NULL);
    }
    Problem problem =
        database_run(database, "REPLACE INTO settings VALUES ('probe', random())", NULL);
    database->write_has_failed = problem != PROBLEM_NONE;
    return problem;
}
