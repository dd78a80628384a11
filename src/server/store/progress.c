// The queries that read marks.
#include "server/store/progress.h"

#include "os/clock.h"
#include "server/store/classes.h"

#include <string.h>

enum {
    STUCK_TRIES = 5,
    BOARD_SIZE = 10,
    MAX_ENTRANTS = 200,
};

// The marks that the students of the class ?1 have for what it is set.
#define FROM_CLASS_MARKS                                                                           \
    " FROM enrolled CROSS JOIN marks USING (account_id)"                                           \
    " CROSS JOIN assigned AS assignments ON id = assignment_id"                                    \
    " WHERE enrolled.class_id = ?1 AND assignments.class_id = ?1"

// The marks that students brought from other classes, for games that their own is not set.
#define SELECT_EARLIER_WORK                                                                        \
    "SELECT account_id AS student, id, class_id AS class, origin_class, title, points, goal,"      \
    " bot_games, " MARK_POINTS " AS mark, is_late, note FROM assignments"                          \
    " JOIN marks ON assignment_id = id JOIN enrolled USING (class_id, account_id)"                 \
    " WHERE origin_id NOT NULL AND assignments.removal_id IS NULL"                                 \
    " AND (tries OR override NOT NULL OR note != '')"

// SQLite writes this JSON itself: a large class has too many marks to build each as an object.
Problem progress_grid(Database *database, int64_t class_id, char **json) {
    Sql *sql = database_begin_read(database);
    bool found = sql_query(
        sql,
        "SELECT '{\"now_ms\":' || ?3 || ',\"marks\":' || json_group_array(json_array("
        "  account_id, assignment_id, " MARK_POINTS ", max(starts, tries), best, active_ms,"
        "  CASE WHEN override NOT NULL THEN 'overridden' WHEN is_late THEN 'late'"
        "   WHEN passed_ms THEN 'done' WHEN max(starts, tries) >= ?2 THEN 'stuck'"
        "   WHEN active_ms THEN 'trying' ELSE 'open' END)) || '}'" FROM_CLASS_MARKS,
        SQL_VALUES({.number = class_id}, {.number = STUCK_TRIES}, {.number = clock_wall_ms()}));
    *json = found ? strdup(sql_text(sql, 0)) : NULL;
    return database_end_read(database, *json ? PROBLEM_NONE : PROBLEM_BUSY);
}

Problem progress_earlier_work(Database *database, int64_t class_id, json_t *reply) {
    json_object_set_new(reply, "earlier_work",
                        sql_rows(database_begin_read(database),
                                 SELECT_EARLIER_WORK " AND class_id = ?1 ORDER BY account_id, id",
                                 SQL_VALUES({.number = class_id})));
    return database_end_read(database, PROBLEM_NONE);
}

Problem progress_attempts(Database *database, MarkKey key, json_t *reply) {
    const SqlValue values[] = {{.number = key.account_id}, {.number = key.assignment_id}};
    Sql *sql = database_begin_read(database);
    json_object_update_new(
        reply,
        sql_row(sql,
                "SELECT name, title, goal, bot_games, game, link, " MARK_OVERRIDE " AS override,"
                " coalesce(note, '') AS note FROM members JOIN assignments USING (class_id)"
                " LEFT JOIN marks ON marks.account_id = ?1 AND assignment_id = id"
                " WHERE members.account_id = ?1 AND id = ?2",
                values));
    json_object_set_new(
        reply, "attempts",
        sql_rows(sql,
                 "SELECT number, received_ms, has_passed, score,"
                 " iif(number = passed_try, is_late, received_ms > due_ms"
                 "  AND (is_late OR number > coalesce(passed_try, 0))) AS is_late,"
                 " elapsed_ms, ending, coalesce(replays, replay) AS replay, seed, source"
                 " FROM attempts JOIN marks USING (account_id, assignment_id)"
                 " JOIN assignments ON id = ?2"
                 " LEFT JOIN bots USING (account_id, assignment_id, number)"
                 " WHERE account_id = ?1 AND assignment_id = ?2 ORDER BY number DESC",
                 values));
    return database_end_read(database, PROBLEM_NONE);
}

Problem progress_bots(Database *database, int64_t assignment_id, json_t *reply) {
    const SqlValue values[] = {{.number = assignment_id}, {.number = MAX_ENTRANTS}};
    Sql *sql = database_begin_read(database);
    json_object_update_new(reply,
                           sql_row(sql, "SELECT title FROM assignments WHERE id = ?1", values));
    json_object_set_new(
        reply, "bots",
        sql_rows(sql,
                 "SELECT account_id AS student, name, best AS score, source"
                 " FROM assignments JOIN enrolled USING (class_id) JOIN marks USING (account_id)"
                 " JOIN bots USING (account_id, assignment_id)"
                 " WHERE id = ?1 AND assignment_id = ?1 AND number = best_try"
                 " ORDER BY best DESC, account_id LIMIT ?2",
                 values));
    return database_end_read(database, PROBLEM_NONE);
}

// It counts what was won, since a teacher's override is between the teacher and the student.
static json_t *read_board(Sql *sql, int64_t class_id) {
    return sql_rows(sql,
                    "SELECT name, sum(points) AS points" FROM_CLASS_MARKS " AND passed_ms"
                    " GROUP BY account_id ORDER BY 2 DESC, max(passed_ms) LIMIT ?2",
                    SQL_VALUES({.number = class_id}, {.number = BOARD_SIZE}));
}

Problem progress_work(Database *database, const Account *student, json_t *reply) {
    const SqlValue values[] = {{.number = student->id}, {.number = clock_wall_ms()}};
    Sql *sql = database_begin_read(database);
    json_t *classes = sql_rows(sql,
                               "SELECT id, classes.name, has_board, " CLASS_ROOM
                               " FROM enrolled JOIN classes ON id = class_id"
                               " WHERE account_id = ?1 ORDER BY id",
                               values);
    for (size_t i = 0; i < json_array_size(classes); i++) {
        json_t *class = json_array_get(classes, i);
        if (json_is_true(json_object_get(class, "has_board"))) {
            json_object_set_new(class, "board", read_board(sql, row_number(class, "id")));
        }
    }
    json_object_set_new(reply, "classes", classes);
    json_object_set_new(
        reply, "assignments",
        sql_rows(sql,
                 "SELECT id, class_id AS class, title, points, due_ms, goal, bot_games,"
                 " link || '&assignment=' || id AS link, game, best, " MARK_POINTS " AS mark,"
                 " passed_ms OR override NOT NULL AS is_done, is_late, coalesce(note, '') AS note"
                 " FROM enrolled JOIN assigned AS assignments USING (class_id)"
                 " LEFT JOIN marks ON marks.account_id = ?1 AND assignment_id = id"
                 " WHERE enrolled.account_id = ?1 ORDER BY due_ms NULLS LAST, id",
                 values));
    json_object_set_new(
        reply, "earlier_work",
        sql_rows(sql, SELECT_EARLIER_WORK " AND account_id = ?1 ORDER BY id", values));
    return database_end_read(database, PROBLEM_NONE);
}
