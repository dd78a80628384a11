// Opens the database, and lets writers that arrive together share one commit.
//
// A commit waits for the disk, which takes far longer than any query. So a writer that sees others
// queueing leaves the transaction open for them, and the last one commits the whole group.
// A commit for each writer is plainer, but holds under a third as many submissions a second.
#include "server/store/database.h"

#include "os/clock.h"
#include "os/disk.h"
#include "os/folders.h"
#include "server/common/name.h"
#include "server/store/schema.h"

#include <errno.h>
#include <pthread.h>
#include <semaphore.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    LOCK_WAIT_MS = 2000, // for another program's lock
    ERASE_WAIT_MS = 100, // for readers to leave the log, while no one can write
    MAX_GROUP_SIZE = 256,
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
    atomic_bool log_needs_erasing;

    pthread_mutex_t read_lock;
    Sql reader;

    atomic_int queueing; // for the write lock
    pthread_mutex_t write_lock;
    Sql writer;
    Waiter *group;
    int group_size;
};

static bool find_file(Database *database, const char *directory, bool create, Failure *failure) {
    char *path = database->path.text;
    if (!directory) {
        database->path = xdg_path("XDG_DATA_HOME", ".local/share", "course.db");
    } else if (!directory[0] || snprintf(path, PATH_MAX, "%s/course.db", directory) >= PATH_MAX) {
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
    error = error ? error : disk_write(path, span_of(""), DISK_NEW | DISK_PRIVATE);
    database->is_new = !error;
    return !error || error == EEXIST ||
           fail_because(failure, "cannot create %s: %s", path, strerror(error));
}

static void plain_name(sqlite3_context *result, int count, sqlite3_value **values) {
    (void)count;
    char plain[NAME_KEY_SIZE];
    const char *name = (const char *)sqlite3_value_text(values[0]);
    if (name && name_make_plain(plain, name)) {
        sqlite3_result_text(result, plain, -1, SQLITE_TRANSIENT);
    }
}

static void open_connection(Sql *sql, const char *path) {
    int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX; // our own locks guard it
    sql->error = sqlite3_open_v2(path, &sql->connection, flags, NULL);
    if (!sql->error) {
        sqlite3_busy_timeout(sql->connection, LOCK_WAIT_MS);
        sql->error = sqlite3_create_function(sql->connection, "plain_name", 1, SQLITE_UTF8, NULL,
                                             plain_name, NULL, NULL);
    }
}

// Closing a connection folds the write-ahead log into the file, which would alter a refused one.
static void keep_untouched_on_close(Sql *sql, bool untouched) {
    if (sql->connection) {
        sqlite3_db_config(sql->connection, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, (int)untouched, NULL);
    }
}

static bool open_connections(Database *database, Failure *failure) {
    Sql *writer = &database->writer;
    open_connection(writer, database->path.text);
    keep_untouched_on_close(writer, true);
    if (!schema_migrate(writer, &course_schema, failure)) {
        return false;
    }
    keep_untouched_on_close(writer, false);
    sql_script(writer, "PRAGMA journal_mode = WAL;"
                       "PRAGMA synchronous = FULL;"
                       "PRAGMA foreign_keys = ON;"
                       "PRAGMA secure_delete = ON;"
                       // A rush rewrites the same pages: keep them, and copy them back less often.
                       "PRAGMA cache_size = 2000;"
                       "PRAGMA wal_autocheckpoint = 4000;");
    open_connection(&database->reader, database->path.text);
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
    sql_close(&database->writer);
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
        sqlite3_busy_timeout(sql->connection, (int)(deadline - clock_steady_ms()));
        sql_script(sql, "BEGIN IMMEDIATE");
    }
    return sql;
}

// Commits the open transaction, or rolls it back after an error, and tells every writer in it.
static void settle_group(Database *database) {
    sql_script(&database->writer, "COMMIT");
    Problem problem = sql_finish(&database->writer);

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

void database_erase_log(Database *database) {
    pthread_mutex_lock(&database->write_lock);
    if (database->group) {
        settle_group(database);
    }
    sqlite3 *connection = database->writer.connection;
    sqlite3_busy_timeout(connection, ERASE_WAIT_MS);
    database->log_needs_erasing =
        sqlite3_wal_checkpoint_v2(connection, NULL, SQLITE_CHECKPOINT_TRUNCATE, NULL, NULL) !=
        SQLITE_OK;
    pthread_mutex_unlock(&database->write_lock);
}

void database_patrol(Database *database) {
    if (database->log_needs_erasing) {
        database_erase_log(database);
    }
}

char *database_copy(Database *database, size_t *size) {
    sqlite3_int64 length = 0;
    Sql *sql = database_begin_read(database);
    char *copy = (char *)sqlite3_serialize(sql->connection, "main", &length, 0);
    database_end_read(database, PROBLEM_NONE);
    *size = (size_t)length;
    return copy;
}

bool database_backup(Database *database, const char *path, Failure *failure) {
    size_t size = 0;
    char *copy = database_copy(database, &size);
    if (!copy) {
        return fail_because(failure, "cannot read all of %s into memory", database->path.text);
    }
    int error = disk_write(path, (Span){copy, size}, DISK_NEW | DISK_PRIVATE);
    sqlite3_free(copy);
    return !error || fail_because(failure, "cannot write %s: %s", path, strerror(error));
}
