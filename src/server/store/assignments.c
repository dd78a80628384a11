// The queries behind assignments.
#include "server/store/assignments.h"

#include "server/store/moves.h"

enum {
    MAX_ASSIGNMENTS = 100 // of one class, with those that are removed but not erased
};

static int64_t find_title(Sql *sql, int64_t class_id, const char *title) {
    return sql_value(
        sql, "SELECT id FROM assigned WHERE class_id = ?1 AND plain_name(title) = plain_name(?2)",
        SQL_VALUES({.number = class_id}, {.text = title}));
}

static Problem check_title(Sql *sql, int64_t class_id, const char *title, int64_t except) {
    int64_t holder = find_title(sql, class_id, title);
    return holder && holder != except ? PROBLEM_NAME_TAKEN : PROBLEM_NONE;
}

static Problem check_room(Sql *sql, int64_t class_id) {
    if (!sql_query(sql,
                   "SELECT (SELECT count(*) FROM assignments WHERE class_id = ?1"
                   " AND origin_id IS NULL) FROM classes WHERE id = ?1",
                   SQL_VALUES({.number = class_id}))) {
        return PROBLEM_NOT_YOURS;
    }
    return sql_number(sql, 0) >= MAX_ASSIGNMENTS ? PROBLEM_CLASS_FULL : PROBLEM_NONE;
}

// A NULL text is bound as the number 0.
static void write_texts(Sql *sql, int64_t assignment_id, const AssignmentSettings *settings) {
    sql_query(sql,
              "UPDATE assignments SET instructions = coalesce(nullif(?2, 0), instructions),"
              " starter = coalesce(nullif(?3, 0), starter) WHERE id = ?1",
              SQL_VALUES({.number = assignment_id}, {.text = settings->instructions},
                         {.text = settings->starter}));
}

Problem assignment_add(Database *database, int64_t class_id, const AssignmentSettings *settings,
                       const GameTask *task, int64_t *assignment_id) {
    Sql *sql = database_begin_write(database);
    Problem problem = check_room(sql, class_id);
    if (!problem) {
        problem = check_title(sql, class_id, settings->title, 0);
    }
    if (!problem) {
        sql_query(sql,
                  "INSERT INTO assignments (class_id, title, points, due_ms, goal, game, link,"
                  " bot_games)"
                  " VALUES (?1, ?2, ?3, nullif(?4, 0), ?5, ?6, ?7, ?8)",
                  SQL_VALUES({.number = class_id}, {.text = settings->title},
                             {.number = settings->points}, {.number = settings->due_ms},
                             {.number = task->goal}, {.text = task->game}, {.text = task->link},
                             {.number = task->bot_games}));
        *assignment_id = sqlite3_last_insert_rowid(sql->connection);
        write_texts(sql, *assignment_id, settings);
        moves_adopt_work(sql, *assignment_id);
    }
    return database_end_write(database, problem);
}

Problem assignment_change(Database *database, int64_t class_id, int64_t assignment_id,
                          const AssignmentSettings *settings) {
    const SqlValue values[] = {{.number = assignment_id},
                               {.number = settings->due_ms},
                               {.text = settings->title},
                               {.number = settings->points}};
    Sql *sql = database_begin_write(database);
    Problem problem = check_title(sql, class_id, settings->title, assignment_id);
    if (!problem) {
        sql_query(sql,
                  "UPDATE assignments SET due_ms = nullif(?2, 0), title = ?3, points = ?4"
                  " WHERE id = ?1",
                  values);
        sql_query(sql,
                  "UPDATE marks SET is_late = 0"
                  " WHERE assignment_id = ?1 AND is_late AND (?2 = 0 OR passed_ms <= ?2)",
                  values);
        write_texts(sql, assignment_id, settings);
    }
    return database_end_write(database, problem);
}

Problem assignment_check(Database *database, int64_t class_id, int64_t assignment_id) {
    return database_check(
        database,
        "SELECT 1 FROM assignments WHERE class_id = ?1 AND id = ?2 AND removal_id IS NULL",
        SQL_VALUES({.number = class_id}, {.number = assignment_id}));
}

Problem assignment_titled(Database *database, int64_t class_id, const char *title,
                          int64_t *assignment_id) {
    Sql *sql = database_begin_read(database);
    *assignment_id = find_title(sql, class_id, title);
    return database_end_read(database, *assignment_id ? PROBLEM_NONE : PROBLEM_NOT_YOURS);
}

Problem assignment_task(Database *database, const Account *student, int64_t assignment_id,
                        GameTask *task) {
    Sql *sql = database_begin_read(database);
    if (!sql_query(sql,
                   "SELECT goal, game, link, bot_games FROM assignments WHERE id = " HAND_IN_TARGET,
                   SQL_VALUES({.number = student->id}, {.number = assignment_id}))) {
        return database_end_read(database, PROBLEM_NOT_YOURS);
    }
    task->goal = (uint32_t)sql_number(sql, 0);
    sql_copy_text(sql, 1, task->game, sizeof task->game);
    sql_copy_text(sql, 2, task->link, sizeof task->link);
    task->bot_games = (uint32_t)sql_number(sql, 3);
    return database_end_read(database, PROBLEM_NONE);
}
