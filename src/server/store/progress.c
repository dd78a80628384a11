// The queries that read marks.
#include "server/store/progress.h"

#include "os/clock.h"
#include "server/store/classes.h"
#include "server/store/rows.h"

#include <string.h>

enum {
    STUCK_TRIES = 5,
    BOARD_SIZE = 10,
    MAX_ENTRANTS = 200,
};

// SQLite writes this JSON itself: a large class has too many marks to build each as an object.
Problem progress_grid(Database *database, int64_t class_id, char **json) {
    Sql *sql = database_begin_read(database);
    bool found = sql_query(
        sql,
        "SELECT '{\"now_ms\":' || ?3 || ',\"marks\":' || json_group_array(json_array("
        "  account_id, assignment_id, " MARK_POINTS ", max(starts, tries), best, active_ms,"
        "  CASE WHEN override NOT NULL THEN 'overridden' WHEN " MARK_IS_LATE " THEN 'late'"
        "   WHEN passed_ms THEN 'done' WHEN max(starts, tries) >= ?2 THEN 'stuck'"
        "   WHEN active_ms THEN 'trying' ELSE 'open' END)) || '}'"
        " FROM members CROSS JOIN marks USING (account_id)"
        " CROSS JOIN assignments ON id = assignment_id"
        " WHERE members.class_id = ?1 AND assignments.class_id = ?1",
        SQL_VALUES({.number = class_id}, {.number = STUCK_TRIES}, {.number = clock_wall_ms()}));
    *json = found ? strdup(sql_text(sql, 0)) : NULL;
    return database_end_read(database, *json ? PROBLEM_NONE : PROBLEM_BUSY);
}

Problem progress_attempts(Database *database, MarkKey key, json_t *reply) {
    const SqlValue values[] = {{.number = key.account_id}, {.number = key.assignment_id}};
    Sql *sql = database_begin_read(database);
    json_object_update_new(
        reply, sql_row(sql,
                       "SELECT name, title, goal, bot_games, game, link, override,"
                       " coalesce(note, '') AS note FROM members JOIN assignments USING (class_id)"
                       " LEFT JOIN marks ON marks.account_id = ?1 AND assignment_id = id"
                       " WHERE members.account_id = ?1 AND id = ?2",
                       values));
    json_object_set_new(
        reply, "attempts",
        sql_rows(sql,
                 "SELECT number, received_ms, received_ms > due_ms AS is_late, has_passed, score,"
                 " elapsed_ms, ending, coalesce(replays, replay) AS replay, seed, source"
                 " FROM attempts JOIN assignments ON id = ?2"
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
                 " FROM assignments JOIN members USING (class_id) JOIN marks USING (account_id)"
                 " JOIN bots USING (account_id, assignment_id)"
                 " WHERE id = ?1 AND assignment_id = ?1 AND number = best_try"
                 " ORDER BY best DESC, account_id LIMIT ?2",
                 values));
    return database_end_read(database, PROBLEM_NONE);
}

// It counts what was won, since a teacher's override is between the teacher and the student.
static json_t *read_board(Sql *sql, int64_t class_id) {
    return sql_rows(sql,
                    "SELECT name, sum(points) AS points FROM members"
                    " CROSS JOIN marks USING (account_id)"
                    " CROSS JOIN assignments ON id = assignment_id"
                    " WHERE members.class_id = ?1 AND assignments.class_id = ?1 AND passed_ms"
                    " GROUP BY account_id ORDER BY 2 DESC, max(passed_ms) LIMIT ?2",
                    SQL_VALUES({.number = class_id}, {.number = BOARD_SIZE}));
}

Problem progress_work(Database *database, const Account *student, json_t *reply) {
    const SqlValue values[] = {{.number = student->id}, {.number = clock_wall_ms()}};
    Sql *sql = database_begin_read(database);
    json_t *classes = sql_rows(sql,
                               "SELECT id, classes.name, has_board, " CLASS_ROOM
                               " FROM members JOIN classes ON id = class_id"
                               " WHERE account_id = ?1 ORDER BY id",
                               values);
    for (size_t i = 0; i < json_array_size(classes); i++) {
        json_t *class = json_array_get(classes, i);
        if (json_is_true(json_object_get(class, "has_board"))) {
            json_object_set_new(class, "board",
                                read_board(sql, json_integer_value(json_object_get(class, "id"))));
        }
    }
    json_object_set_new(reply, "classes", classes);
    json_object_set_new(
        reply, "assignments",
        sql_rows(sql,
                 "SELECT id, class_id AS class, title, points, due_ms, goal, bot_games,"
                 " link || '&assignment=' || id AS link, game, best, " MARK_POINTS " AS mark,"
                 " passed_ms OR override NOT NULL AS is_done, " MARK_IS_LATE " AS is_late,"
                 " coalesce(note, '') AS note FROM members JOIN assignments USING (class_id)"
                 " LEFT JOIN marks ON marks.account_id = ?1 AND assignment_id = id"
                 " WHERE members.account_id = ?1 ORDER BY due_ms NULLS LAST, id",
                 values));
    return database_end_read(database, PROBLEM_NONE);
}
