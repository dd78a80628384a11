// The queries that read marks.
#include "server/store/progress.h"

#include "os/clock.h"
#include "server/store/classes.h"

#include <stdlib.h>
#include <string.h>

enum {
    STUCK_TRIES = 5,
    BOARD_SIZE = 10,
    MAX_SOURCES = 200, // in one reply
};

// The marks that the students of the class ?1 have for what it is set.
#define FROM_CLASS_MARKS                                                                           \
    " FROM enrolled CROSS JOIN marks USING (account_id)"                                           \
    " CROSS JOIN assigned AS assignments ON id = assignment_id"                                    \
    " WHERE enrolled.class_id = ?1 AND assignments.class_id = ?1"

// The marks that students brought from other classes, for games that their own is not set.
#define SELECT_EARLIER_WORK                                                                        \
    "SELECT account_id AS student, id, class_id AS class, origin_class, title, points, goal,"      \
    " bot_games, exercise, " MARK_POINTS " AS mark, is_late, note FROM assignments"                \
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
        "  CASE WHEN is_sent_back THEN 'sent_back' WHEN override NOT NULL THEN 'overridden'"
        "   WHEN is_late THEN 'late'"
        "   WHEN passed_ms THEN 'done' WHEN max(starts, tries) >= ?2 THEN 'stuck'"
        "   WHEN active_ms THEN 'trying' ELSE 'open' END,"
        "  iif(bot_games OR exercise NOT NULL, " MARK_VERDICT ", NULL))) || '}'" FROM_CLASS_MARKS,
        SQL_VALUES({.number = class_id}, {.number = STUCK_TRIES}, {.number = clock_wall_ms()}));
    *json = found ? strdup(sql_text(sql, 0)) : NULL;
    return database_end_read(database, *json ? PROBLEM_NONE : PROBLEM_BUSY);
}

Problem progress_earlier_work(Database *database, int64_t class_id, json_t *reply) {
    sql_list(database_begin_read(database), reply, "earlier_work",
             SELECT_EARLIER_WORK " AND class_id = ?1 ORDER BY account_id, id",
             SQL_VALUES({.number = class_id}));
    return database_end_read(database, PROBLEM_NONE);
}

Problem progress_attempts(Database *database, MarkKey key, json_t *reply) {
    const SqlValue values[] = {{.number = key.account_id}, {.number = key.assignment_id}};
    Sql *sql = database_begin_read(database);
    json_object_update_new(
        reply, sql_row(sql,
                       "SELECT name, title, goal, bot_games, game, link, exercise, is_sent_back,"
                       " " MARK_OVERRIDE " AS override,"
                       " coalesce(note, '') AS note FROM members JOIN assignments USING (class_id)"
                       " LEFT JOIN marks ON marks.account_id = ?1 AND assignment_id = id"
                       " WHERE members.account_id = ?1 AND id = ?2",
                       values));
    sql_list(sql, reply, "attempts",
             "SELECT number, received_ms, has_passed, score,"
             " iif(number = passed_try, is_late, received_ms > due_ms"
             "  AND (is_late OR number > coalesce(passed_try, 0))) AS is_late,"
             " elapsed_ms, ending, coalesce(replays, replay) AS replay, seed, source,"
             " claimed, verdict"
             " FROM attempts JOIN marks USING (account_id, assignment_id)"
             " JOIN assignments ON id = ?2"
             " LEFT JOIN bots USING (account_id, assignment_id, number)"
             " WHERE account_id = ?1 AND assignment_id = ?2 ORDER BY number DESC",
             values);
    return database_end_read(database, PROBLEM_NONE);
}

Problem progress_bots(Database *database, int64_t assignment_id, json_t *reply) {
    const SqlValue values[] = {{.number = assignment_id}, {.number = MAX_SOURCES}};
    Sql *sql = database_begin_read(database);
    json_object_update_new(
        reply, sql_row(sql, "SELECT title, link, exercise FROM assignments WHERE id = ?1", values));
    sql_list(sql, reply, "bots",
             "SELECT account_id AS student, name, best AS score, number, source"
             " FROM assignments JOIN enrolled USING (class_id) JOIN marks USING (account_id)"
             " JOIN bots USING (account_id, assignment_id)"
             " WHERE id = ?1 AND assignment_id = ?1 AND number = best_try"
             " ORDER BY best DESC, account_id LIMIT ?2",
             values);
    sql_list(sql, reply, "tournament",
             "SELECT account_id AS student, name, rank, rating, seed, source FROM entrants"
             " JOIN enrolled USING (class_id, account_id) WHERE assignment_id = ?1"
             " ORDER BY rank, account_id",
             values);
    return database_end_read(database, PROBLEM_NONE);
}

Problem progress_unconfirmed(Database *database, int64_t class_id, json_t *reply) {
    sql_list(database_begin_read(database), reply, "hand_ins",
             "SELECT marks.account_id AS student, id AS assignment, number, exercise, link,"
             " bot_games, seed, source FROM enrolled JOIN assignments USING (class_id)"
             " JOIN marks ON marks.account_id = enrolled.account_id AND marks.assignment_id = id"
             " JOIN bots ON " DECIDES_MARK " WHERE class_id = ?1 AND assignments.removal_id IS NULL"
             " AND verdict = 'unconfirmed' ORDER BY id, student LIMIT ?2",
             SQL_VALUES({.number = class_id}, {.number = MAX_SOURCES}));
    return database_end_read(database, PROBLEM_NONE);
}

// `own` has the steps that the student is set, with each one's place in the list.
Problem progress_open_models(Database *database, const Account *reader, const json_t *steps,
                             json_t *open) {
    char *list = json_dumps(steps, JSON_COMPACT);
    Sql *sql = database_begin_read(database);
    for (bool more = sql_query(
             sql,
             "WITH steps AS (SELECT key AS place, value AS exercise FROM json_each(?2)),"
             " own AS (SELECT place, passed_ms, due_ms FROM steps JOIN assigned USING (exercise)"
             "  JOIN enrolled USING (class_id) LEFT JOIN marks ON marks.account_id = ?1"
             "  AND assignment_id = id WHERE enrolled.account_id = ?1)"
             " SELECT exercise FROM steps AS step WHERE ?3"
             " OR NOT EXISTS (SELECT 1 FROM assigned JOIN steps USING (exercise)"
             "  JOIN classes ON classes.id = class_id WHERE classes.removal_id IS NULL)"
             " OR place IN (SELECT place FROM own WHERE passed_ms)"
             " OR (place < (SELECT max(place) FROM own) AND NOT EXISTS (SELECT 1 FROM own"
             "  WHERE own.place <= step.place AND passed_ms IS NULL AND coalesce(due_ms, ?4) >= "
             "?4))",
             SQL_VALUES({.number = reader->id}, {.text = list},
                        {.number = reader->role != ROLE_STUDENT}, {.number = clock_wall_ms()}));
         more; more = sql_next_row(sql)) {
        json_array_append_new(open, json_string(sql_text(sql, 0)));
    }
    free(list);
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
    sql_list(sql, reply, "assignments",
             "SELECT id, class_id AS class, title, points, due_ms, goal, bot_games,"
             " link || '&assignment=' || id AS link, game, best, " MARK_POINTS " AS mark,"
             " (passed_ms OR override NOT NULL) AND NOT is_sent_back AS is_done, is_late,"
             " coalesce(note, '') AS note, is_sent_back, exercise, instructions, starter,"
             " (SELECT rank FROM entrants WHERE account_id = ?1 AND assignment_id = id) AS rank"
             " FROM enrolled JOIN assigned AS assignments USING (class_id)"
             " LEFT JOIN marks ON marks.account_id = ?1 AND assignment_id = id"
             " WHERE enrolled.account_id = ?1 ORDER BY due_ms NULLS LAST, id",
             values);
    sql_list(sql, reply, "earlier_work", SELECT_EARLIER_WORK " AND account_id = ?1 ORDER BY id",
             values);
    return database_end_read(database, PROBLEM_NONE);
}
