// The queries behind removals.
#include "server/store/removals.h"

#include "os/clock.h"
#include "server/store/members.h"
#include "server/store/moves.h"

#define UNDO_MS ((int64_t)UNDO_DAYS * 24 * 60 * 60 * MS_PER_SECOND)

// The removals that the teacher ?1 can undo, or with 0, that anyone can. Whole accounts are the
// host's. Those within a removed class wait until the class is back. A student who has since come
// back by a roster or a code names none.
#define FROM_REMOVALS                                                                              \
    " FROM (SELECT removal_id AS removal, 'class' AS kind, name FROM classes"                      \
    "  UNION ALL SELECT removal_id, 'assignment', title FROM assignments"                          \
    "  UNION ALL SELECT removal_id, 'student', name FROM members WHERE removal_id NOT NULL"        \
    "  UNION ALL SELECT removal_id, 'account', name FROM accounts WHERE removal_id NOT NULL"       \
    " ) AS gone JOIN removals ON removals.id = removal"                                            \
    " LEFT JOIN classes ON classes.id = removals.class_id LEFT JOIN taught_by USING (class_id)"    \
    " WHERE (kind = 'account') = (class_id IS NULL)"                                               \
    " AND (kind = 'class' OR classes.removal_id IS NULL) AND ?1 IN (0,"                            \
    "  coalesce(taught_by.teacher_id, (SELECT min(id) FROM accounts WHERE is_teacher)))"

// Marks the target's rows with the removal ?1, unless they are removed already.
static bool hide(Sql *sql, RemovalTarget target, int64_t removal_id) {
    const SqlValue values[] = {{.number = removal_id},
                               {.number = target.class_id},
                               {.number = target.account_id},
                               {.number = target.assignment_id}};
    if (target.assignment_id) {
        return sql_query(sql,
                         "UPDATE assignments SET removal_id = ?1"
                         " WHERE class_id = ?2 AND id = ?4 AND removal_id IS NULL RETURNING 1",
                         values);
    }
    if (!target.account_id) {
        return sql_query(sql,
                         "UPDATE classes SET removal_id = ?1"
                         " WHERE id = ?2 AND removal_id IS NULL RETURNING 1",
                         values);
    }
    bool was_member = sql_query(
        sql,
        "UPDATE members SET removal_id = ?1"
        " WHERE ?2 IN (0, class_id) AND account_id = ?3 AND removal_id IS NULL RETURNING 1",
        values);
    if (target.class_id) {
        return was_member;
    }
    return sql_query(sql, "UPDATE accounts SET removal_id = ?1 WHERE id = ?3 RETURNING 1", values);
}

Problem removal_add(Database *database, RemovalTarget target, int64_t *removal_id) {
    Sql *sql = database_begin_write(database);
    *removal_id = sql_value(sql,
                            "INSERT INTO removals (class_id, removed_ms) SELECT nullif(?1, 0), ?2"
                            " WHERE ?1 = 0 OR ?1 IN (SELECT id FROM classes) RETURNING id",
                            SQL_VALUES({.number = target.class_id}, {.number = clock_wall_ms()}));
    bool is_hidden = *removal_id && hide(sql, target, *removal_id);
    sql_query(sql,
              "DELETE FROM sessions WHERE account_id IN"
              " (SELECT id FROM accounts WHERE NOT " ACCOUNT_IS_ACTIVE ")",
              NULL);
    return database_end_write(database, is_hidden ? PROBLEM_NONE : PROBLEM_NOT_YOURS);
}

Problem removals_list(Database *database, int64_t teacher_id, json_t *reply) {
    sql_list(database_begin_read(database), reply, "removals",
             "SELECT removal AS id, kind, gone.name, class_id AS class, classes.name AS class_name,"
             " code, removed_ms + ?2 AS until_ms" FROM_REMOVALS " ORDER BY removal DESC",
             SQL_VALUES({.number = teacher_id}, {.number = UNDO_MS}));
    return database_end_read(database, PROBLEM_NONE);
}

Problem removal_check(Database *database, int64_t teacher_id, int64_t removal_id,
                      int64_t *class_id) {
    Sql *sql = database_begin_read(database);
    bool found = sql_query(sql, "SELECT class_id" FROM_REMOVALS " AND removal = ?2",
                           SQL_VALUES({.number = teacher_id}, {.number = removal_id}));
    *class_id = found ? sql_number(sql, 0) : 0;
    return database_end_read(database, found ? PROBLEM_NONE : PROBLEM_NOT_YOURS);
}

static bool is_name_taken(Sql *sql, const SqlValue *removal) {
    return sql_query(sql,
                     "SELECT 1 FROM assignments AS gone JOIN assigned USING (class_id)"
                     " WHERE gone.removal_id = ?1 AND gone.origin_id IS NULL"
                     " AND plain_name(gone.title) = plain_name(assigned.title)",
                     removal) ||
           sql_query(sql,
                     "SELECT 1 FROM classes AS gone JOIN taught_by AS own ON own.class_id = gone.id"
                     " JOIN taught_by AS other USING (teacher_id)"
                     " JOIN classes ON classes.id = other.class_id"
                     " WHERE gone.removal_id = ?1 AND classes.removal_id IS NULL"
                     " AND plain_name(gone.name) = plain_name(classes.name)",
                     removal);
}

Problem removal_undo(Database *database, int64_t removal_id) {
    const SqlValue values[] = {{.number = removal_id}};
    Sql *sql = database_begin_write(database);
    if (is_name_taken(sql, values)) {
        return database_end_write(database, PROBLEM_NAME_TAKEN);
    }
    int64_t assignment_id =
        sql_value(sql, "SELECT id FROM assignments WHERE removal_id = ?1", values);
    sql_query(sql, "UPDATE members SET " MEMBER_COMES_BACK " WHERE removal_id = ?1", values);
    bool was_there = sql_query(sql, "DELETE FROM removals WHERE id = ?1 RETURNING 1", values);
    if (assignment_id) {
        moves_adopt_work(sql, assignment_id);
    }
    return database_end_write(database, was_there ? PROBLEM_NONE : PROBLEM_NOT_YOURS);
}

// The assignments of the students whom the removal ?1 hides, as pairs of ids.
#define THEIR_ASSIGNMENTS                                                                          \
    "(SELECT account_id, id FROM members JOIN assignments USING (class_id)"                        \
    " WHERE members.removal_id = ?1)"

// Foreign keys delete all that hangs from each row. The removal itself goes last, since that would
// bring back whatever still named it.
static const char *const erasing[] = {
    "DELETE FROM classes WHERE removal_id = ?1",
    "DELETE FROM assignments WHERE removal_id = ?1",
    "DELETE FROM marks WHERE (account_id, assignment_id) IN " THEIR_ASSIGNMENTS,
    "DELETE FROM forwards WHERE (account_id, to_id) IN " THEIR_ASSIGNMENTS,
    "INSERT INTO erasures (account_id, created_ms, place) SELECT account_id, created_ms, birthmark"
    " FROM members JOIN accounts ON accounts.id = account_id JOIN classes ON classes.id = class_id"
    " WHERE members.removal_id = ?1",
    "DELETE FROM members WHERE removal_id = ?1",
    // A whole account stays if a class has taken it back since.
    "DELETE FROM accounts WHERE removal_id = ?1 AND NOT EXISTS (SELECT 1 FROM members"
    " WHERE account_id = id AND (members.removal_id IS NULL OR members.removal_id > ?1))",
    "DELETE FROM accounts WHERE is_class_made AND id NOT IN (SELECT account_id FROM members)",
    // A copy of an assignment stays while it holds, or may yet be sent, a moved student's work.
    "DELETE FROM assignments WHERE origin_id NOT NULL AND id NOT IN (SELECT to_id FROM forwards)"
    " AND NOT EXISTS (SELECT 1 FROM marks WHERE assignment_id = id)",
    "DELETE FROM removals WHERE id = ?1",
};

Problem removal_erase(Database *database, int64_t removal_id) {
    const SqlValue values[] = {{.number = removal_id}};
    Sql *sql = database_begin_write(database);
    if (!sql_query(sql, "SELECT 1 FROM removals WHERE id = ?1", values)) {
        return database_end_write(database, PROBLEM_NOT_YOURS);
    }
    for (size_t i = 0; i < sizeof erasing / sizeof *erasing; i++) {
        sql_query(sql, erasing[i], values);
    }
    Problem problem = database_end_write(database, PROBLEM_NONE);
    database_erase_log(database);
    return problem;
}

void removals_expire(Database *database) {
    json_t *due = sql_rows(database_begin_read(database),
                           "SELECT id FROM removals WHERE removed_ms < ?1 ORDER BY id",
                           SQL_VALUES({.number = clock_wall_ms() - UNDO_MS}));
    database_end_read(database, PROBLEM_NONE);
    for (size_t i = 0; i < json_array_size(due); i++) {
        removal_erase(database, row_number(json_array_get(due, i), "id"));
    }
    json_decref(due);
}
