// A restore never copies a file over the course, whose write-ahead log would then be played into
// the wrong file. It prepares a draft from the backup, and has SQLite write that into the course as
// one transaction.
#include "server/store/restore.h"

#include "os/clock.h"
#include "server/store/backups.h"
#include "server/store/erasures.h"
#include "server/store/schema.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

typedef struct {
    char text[PATH_MAX + sizeof "-journal"];
} LongPath;

static LongPath with_ending(const char *path, const char *ending) {
    LongPath longer;
    snprintf(longer.text, sizeof longer.text, "%s%s", path, ending);
    return longer;
}

// A lone file is opened as "immutable", so that SQLite makes no files beside it, and it may lie on
// a disk that is read-only. But a copy of a whole folder has its latest changes in the log.
static void open_backup(Sql *sql, const char *path) {
    if (access(with_ending(path, "-wal").text, F_OK) == 0 ||
        access(with_ending(path, "-journal").text, F_OK) == 0) {
        connection_open(sql, path, SQLITE_OPEN_READWRITE);
        connection_keep_untouched(sql, true);
        return;
    }
    char uri[3 * PATH_MAX + sizeof "file:?immutable=1"] = "file:";
    char *end = uri + strlen(uri);
    for (size_t i = 0; path[i] && i < PATH_MAX; i++) {
        end += sprintf(end, "%%%02x", (unsigned char)path[i]);
    }
    sprintf(end, "?immutable=1");
    connection_open(sql, uri, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI);
}

// Checks the backup, and copies it to `draft` unless that is NULL.
static Problem read_backup(const char *path, const Draft *draft, Failure *failure) {
    if (access(path, R_OK) != 0) {
        fail_because(failure, "cannot read %s: %s", path, strerror(errno));
        return PROBLEM_BAD_BACKUP;
    }
    Sql sql;
    int version = 0;
    Failure cause = {"it is empty"};
    open_backup(&sql, path);
    connection_check(&sql);
    bool is_course = schema_read_version(&sql, &course_schema, &version, &cause) && version > 0;
    if (is_course && draft) {
        connection_copy(&sql, draft->path);
    }
    Problem problem = connection_close(&sql, "cannot restore", path, failure);
    if (!problem && !is_course) {
        fail_because(failure, "cannot restore %s: %s", path, cause.text);
        return PROBLEM_BAD_BACKUP;
    }
    return problem == PROBLEM_DAMAGED ? PROBLEM_BAD_BACKUP : problem;
}

// Rows that were made after the backup live on in browsers, so their ids must
// not be given out again. The leap allows for those of a course that was too damaged to ask.
static void prepare(Sql *draft, Sql *course) {
    sql_script(draft, "BEGIN; DELETE FROM sessions; DELETE FROM erasures;"
                      "INSERT INTO sqlite_sequence SELECT name, 0 FROM sqlite_master"
                      " WHERE sql LIKE '%AUTOINCREMENT%'"
                      " AND name NOT IN (SELECT name FROM sqlite_sequence);"
                      "UPDATE sqlite_sequence SET seq = seq + 100000");
    for (bool more = sql_query(course, "SELECT name, seq FROM sqlite_sequence", NULL); more;
         more = sql_next_row(course)) {
        sql_query(draft, "UPDATE sqlite_sequence SET seq = max(seq, ?2) WHERE name = ?1",
                  SQL_VALUES({.text = sql_text(course, 0)}, {.number = sql_number(course, 1)}));
    }
    // What an old backup holds as removed would be erased at once, even from the newer backups.
    sql_query(draft, "UPDATE removals SET removed_ms = ?1",
              SQL_VALUES({.number = clock_wall_ms()}));
    sql_script(draft, "COMMIT");
}

static Problem replace_course(Database *database, const Backups *backups, Sql *draft,
                              Failure *failure) {
    Sql *course = database_begin_alone(database);
    prepare(draft, course);
    bool is_ready = !course->error && !draft->error;
    Problem problem = is_ready ? backups_keep(backups, "before-restore", failure) : PROBLEM_NONE;
    if (is_ready && !problem) {
        sqlite3_backup *copy =
            sqlite3_backup_init(course->connection, "main", draft->connection, "main");
        int result = copy ? sqlite3_backup_step(copy, -1) : SQLITE_NOMEM;
        sqlite3_backup_finish(copy);
        course->error = result == SQLITE_DONE ? SQLITE_OK : result;
    }
    if (course->error) {
        fail_because(failure, "cannot write %s: %s", backups->course,
                     sqlite3_errstr(course->error));
    }
    return database_end_alone(database, problem);
}

static Problem restore_draft(Database *database, const Backups *backups, const char *path,
                             Failure *failure) {
    Sql draft;
    Failure cause;
    Problem problem = PROBLEM_STORAGE_FAILED;
    connection_open(&draft, path, SQLITE_OPEN_READWRITE);
    if (schema_migrate(&draft, &course_schema, &cause)) {
        problem = replace_course(database, backups, &draft, failure);
    } else {
        fail_because(failure, "cannot restore the backup: %s", cause.text);
    }
    Problem closing = connection_close(&draft, "cannot write", path, failure);
    return problem ? problem : closing;
}

Problem course_restore(Database *database, const char *path, Failure *failure) {
    Problem problem = backups_repeat_erasures(database, failure);
    if (problem) {
        return problem;
    }
    Backups backups;
    Draft draft = {.file = -1};
    problem = backups_open(&backups, database_path(database), failure);
    if (!problem) {
        problem = backups_open_draft(&backups, &draft, failure);
    }
    if (!problem) {
        problem = read_backup(path, &draft, failure);
    }
    if (!problem) {
        problem = restore_draft(database, &backups, draft.path, failure);
    }
    close(draft.file);
    backups_close(&backups);
    database_erase_log(database);
    return problem;
}

// SQLite holds a lock on the file for as long as it has it open.
static bool is_in_use(const char *course) {
    struct flock lock = {.l_type = F_WRLCK};
    int file = open(course, O_RDWR | O_CLOEXEC);
    bool is_free = fcntl(file, F_GETLK, &lock) == 0 && lock.l_type == F_UNLCK;
    close(file);
    return !is_free;
}

bool course_set_aside_if_damaged(const char *directory, const char *backup, Path *moved,
                                 Failure *failure) {
    moved->text[0] = '\0';
    if (read_backup(backup, NULL, failure)) {
        return false;
    }
    Path course = database_file(directory);
    if (!connection_finds_damage(course.text)) {
        return true;
    }
    if (is_in_use(course.text)) {
        return fail_because(failure, "%s is damaged; stop the server, and restore again",
                            course.text);
    }
    char name[NAME_MAX];
    snprintf(name, sizeof name, "damaged-%lld.db", (long long)time(NULL));
    *moved = path_beside(course.text, name);
    if (rename(course.text, moved->text) != 0) {
        return fail_because(failure, "cannot rename %s: %s", course.text, strerror(errno));
    }
    rename(with_ending(course.text, "-wal").text, with_ending(moved->text, "-wal").text);
    connection_remove_files(course.text);
    return true;
}
