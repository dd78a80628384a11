// Triggers note each erased row in the table `erasures`. The same row is deleted from each backup,
// where the foreign keys take all that belongs to it, and only then is the note removed.
#include "server/store/erasures.h"

#include "server/store/backups.h"

#include <string.h>
#include <unistd.h>

// For the current row of `erasures`. An older schema may lack the table, and so the row.
static void repeat_erasure(Sql *backup, const Sql *erasure) {
    const char *table = sql_text(erasure, 0);
    const SqlValue *ids =
        SQL_VALUES({.number = sql_number(erasure, 1)}, {.number = sql_number(erasure, 2)});
    if (!sql_query(backup, "SELECT 1 FROM sqlite_master WHERE name = ?1",
                   SQL_VALUES({.text = table}))) {
        return;
    }
    if (strcmp(table, "members") == 0) {
        sql_query(backup, "DELETE FROM members WHERE account_id = ?1 AND class_id = ?2", ids);
        sql_query(backup,
                  "DELETE FROM marks WHERE account_id = ?1"
                  " AND assignment_id IN (SELECT id FROM assignments WHERE class_id = ?2)",
                  ids);
    } else {
        // The table's name cannot be bound as a value, so %w quotes it.
        char statement[NAME_MAX];
        sqlite3_snprintf(sizeof statement, statement, "DELETE FROM \"%w\" WHERE id = ?1", table);
        sql_query(backup, statement, ids);
    }
}

static Problem erase_from_backup(const char *path, Sql *course, int64_t last, Failure *failure) {
    Sql backup;
    connection_open(&backup, path, SQLITE_OPEN_READWRITE);
    sql_script(&backup, "PRAGMA foreign_keys = ON; BEGIN");
    for (bool more = sql_query(
             course, "SELECT table_name, row_id, class_id FROM erasures WHERE rowid <= ?1",
             SQL_VALUES({.number = last}));
         more; more = sql_next_row(course)) {
        repeat_erasure(&backup, course);
    }
    sql_script(&backup, "COMMIT");
    Problem problem = connection_close(&backup, "cannot erase from", path, failure);
    // A damaged backup cannot be restored either, and would keep what was erased for ever.
    if (problem == PROBLEM_DAMAGED && connection_finds_damage(path) && unlink(path) == 0) {
        return PROBLEM_NONE;
    }
    return problem;
}

static Problem erase_from_all(Database *database, Failure *failure) {
    const char *path = database_path(database);
    Sql course;
    connection_open(&course, path, SQLITE_OPEN_READONLY);
    bool any = sql_query(&course, "SELECT max(rowid) FROM erasures", NULL);
    int64_t last = any ? sql_number(&course, 0) : 0;
    glob_t found;
    backups_find(path, "", &found);
    Problem problem = PROBLEM_NONE;
    for (size_t i = 0; i < found.gl_pathc; i++) {
        Problem own = erase_from_backup(found.gl_pathv[i], &course, last, failure);
        if (!problem) {
            problem = own;
        }
    }
    globfree(&found);
    Problem reading = connection_close(&course, "cannot read", path, failure);
    if (problem || reading) {
        return problem ? problem : reading;
    }
    return database_run(database, "DELETE FROM erasures WHERE rowid <= ?1",
                        SQL_VALUES({.number = last}));
}

Problem backups_repeat_erasures(Database *database, Failure *failure) {
    fail_because(failure, "cannot read or write %s", database_path(database));
    Problem problem = database_check(database, "SELECT 1 FROM erasures", NULL);
    if (problem) {
        return problem == PROBLEM_NOT_YOURS ? PROBLEM_NONE : problem;
    }
    Backups backups;
    problem = backups_open(&backups, database_path(database), failure);
    if (!problem) {
        problem = erase_from_all(database, failure);
    }
    backups_close(&backups);
    return problem;
}
