// Triggers note what is erased in the table `erasures`. The same is then deleted from each backup,
// where the foreign keys take all that belongs to it.
//
// A backup from before a move still has the student's work in the old class. Erasing that class
// must spare the work, as it did in the course, and so the backup keeps as much of the class as
// holds it. The notes of places are kept, so that this rest goes when the work does.
#include "server/store/erasures.h"

#include "server/store/backups.h"

#include <unistd.h>

// The course's notes up to ?1, and the work that has outlived its first assignment.
static const char read_notes[] =
    "SELECT account_id, created_ms, place, 0 FROM erasures WHERE rowid <= ?1"
    " UNION ALL SELECT id, created_ms, from_place, 1 FROM forwards JOIN accounts ON id = account_id"
    " WHERE from_id NOT IN (SELECT id FROM assignments)";

static const char erase_accounts[] =
    // Someone else may have the id in this backup.
    "DELETE FROM notes WHERE account_id != 0"
    "  AND created_ms IS NOT (SELECT created_ms FROM accounts WHERE id = account_id);"
    "DELETE FROM accounts WHERE id IN (SELECT account_id FROM notes WHERE place = '');";

static const char places_in_schema_2[] =
    "CREATE TEMP VIEW class_places AS SELECT id AS class_id, code AS place FROM classes;"
    "CREATE TEMP VIEW assignment_places AS SELECT id AS assignment_id, place || id AS place"
    "  FROM assignments JOIN class_places USING (class_id);";

static const char places[] =
    "CREATE TEMP VIEW class_places AS SELECT id AS class_id, birthmark AS place FROM classes;"
    "CREATE TEMP VIEW assignment_places AS SELECT id AS assignment_id, birthmark AS place"
    "  FROM assignments;";

// An account_id of 0 stands for everyone.
static const char erase_places[] =
    "CREATE TEMP TABLE noted_classes AS"
    "  SELECT account_id, class_id FROM notes JOIN class_places USING (place);"
    "CREATE TEMP TABLE noted_work AS"
    "  SELECT account_id, assignment_id, is_spared FROM notes JOIN assignment_places USING (place)"
    "  UNION SELECT account_id, id, 0 FROM noted_classes JOIN assignments USING (class_id);"
    "CREATE TEMP VIEW gone_classes AS SELECT class_id FROM noted_classes WHERE account_id = 0;"
    "CREATE TEMP VIEW gone_assignments AS"
    "  SELECT assignment_id FROM noted_work WHERE account_id = 0;"

    "DELETE FROM marks WHERE (account_id, assignment_id) IN"
    "  (SELECT account_id, assignment_id FROM noted_work WHERE NOT is_spared);"
    "DELETE FROM members WHERE (account_id, class_id) IN noted_classes;"

    "DELETE FROM marks WHERE (account_id, assignment_id) IN"
    "  (SELECT account_id, assignment_id FROM marks WHERE assignment_id IN gone_assignments"
    "   EXCEPT SELECT account_id, assignment_id FROM noted_work WHERE is_spared);"
    "DELETE FROM assignments WHERE id IN gone_assignments"
    "  AND id NOT IN (SELECT assignment_id FROM marks);"
    "DELETE FROM members WHERE class_id IN gone_classes AND NOT EXISTS (SELECT 1 FROM marks"
    "  JOIN assignments ON id = assignment_id"
    "  WHERE account_id = members.account_id AND class_id = members.class_id);"
    "DELETE FROM classes WHERE id IN gone_classes AND id NOT IN (SELECT class_id FROM "
    "assignments);";

// What a move does not take along.
static const char strip_spared_assignments[] =
    "DELETE FROM entrants WHERE assignment_id IN gone_assignments;"
    "UPDATE assignments SET instructions = '', starter = '' WHERE id IN gone_assignments;";

static void copy_notes(Sql *backup, Sql *course, int64_t last) {
    sql_script(backup, "CREATE TEMP TABLE notes"
                       " (account_id INTEGER, created_ms INTEGER, place TEXT, is_spared INTEGER)");
    for (bool more = sql_query(course, read_notes, SQL_VALUES({.number = last})); more;
         more = sql_next_row(course)) {
        sql_query(backup, "INSERT INTO notes VALUES (?1, ?2, ?3, ?4)",
                  SQL_VALUES({.number = sql_number(course, 0)}, {.number = sql_number(course, 1)},
                             {.text = sql_text(course, 2)}, {.number = sql_number(course, 3)}));
    }
}

// A backup keeps its own schema, so that the release that made it can still open it.
static Problem erase_from_backup(const char *path, Sql *course, int64_t last, Failure *failure) {
    Sql backup;
    connection_open(&backup, path, SQLITE_OPEN_READWRITE);
    int64_t schema = sql_value(&backup, "PRAGMA user_version", NULL);
    sql_script(&backup, "PRAGMA foreign_keys = ON; PRAGMA temp_store = MEMORY; BEGIN");
    copy_notes(&backup, course, last);
    if (schema >= 1) {
        sql_script(&backup, erase_accounts);
    }
    if (schema >= 2) {
        sql_script(&backup, schema == 2 ? places_in_schema_2 : places);
        sql_script(&backup, erase_places);
    }
    if (schema >= 3) {
        sql_script(&backup, strip_spared_assignments);
    }
    // With only some of the notes, work that should be spared might be lost.
    sql_script(&backup, course->error ? "ROLLBACK" : "COMMIT");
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
    int64_t last = sql_value(&course, "SELECT max(rowid) FROM erasures", NULL);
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
    const SqlValue values[] = {{.number = last}};
    Sql *sql = database_begin_write(database);
    sql_query(sql, "DELETE FROM erasures WHERE rowid <= ?1 AND account_id NOT NULL", values);
    sql_query(sql, "UPDATE erasures SET is_new = 0 WHERE rowid <= ?1", values);
    return database_end_write(database, PROBLEM_NONE);
}

Problem backups_repeat_erasures(Database *database, Failure *failure) {
    fail_because(failure, "cannot read or write %s", database_path(database));
    Problem problem = database_check(database, "SELECT 1 FROM erasures WHERE is_new", NULL);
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
