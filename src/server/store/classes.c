// The queries behind classes.
#include "server/store/classes.h"

#include "os/clock.h"
#include "server/store/members.h"

enum {
    ROOM_MS = 2 * 60 * 60 * MS_PER_SECOND
};

// Whether a row of `classes` belongs to the teacher whose id is ?1, and who is the host if ?2.
#define CLASS_IS_OWN "(teacher_id = ?1 OR (?2 AND teacher_id IS NULL)) AND removal_id IS NULL"

static void invent_free_code(Sql *sql, char code[CLASS_CODE_SIZE]) {
    do {
        code_invent(code, CLASS_CODE_SIZE);
    } while (sql_query(sql, "SELECT 1 FROM classes WHERE code = ?1", SQL_VALUES({.text = code})));
}

static bool is_name_taken(Sql *sql, const Account *teacher, const char *name, int64_t except) {
    return sql_query(sql,
                     "SELECT 1 FROM classes WHERE " CLASS_IS_OWN
                     " AND plain_name(name) = plain_name(?3) AND id != ?4",
                     SQL_VALUES({.number = teacher->id}, {.number = teacher->role == ROLE_HOST},
                                {.text = name}, {.number = except}));
}

Problem class_add(Database *database, const Account *teacher, const char *name, int64_t *class_id) {
    Sql *sql = database_begin_write(database);
    if (is_name_taken(sql, teacher, name, 0)) {
        return database_end_write(database, PROBLEM_NAME_TAKEN);
    }
    char code[CLASS_CODE_SIZE];
    invent_free_code(sql, code);
    sql_query(sql, "INSERT INTO classes (teacher_id, name, code) VALUES (nullif(?1, 0), ?2, ?3)",
              SQL_VALUES({.number = teacher->id}, {.text = name}, {.text = code}));
    *class_id = sqlite3_last_insert_rowid(sql->connection);
    return database_end_write(database, PROBLEM_NONE);
}

Problem class_change(Database *database, const Account *teacher, int64_t class_id,
                     const ClassChange *change) {
    Sql *sql = database_begin_write(database);
    if (is_name_taken(sql, teacher, change->name, class_id)) {
        return database_end_write(database, PROBLEM_NAME_TAKEN);
    }
    char code[CLASS_CODE_SIZE] = "";
    if (change->new_code) {
        invent_free_code(sql, code);
    }
    sql_query(sql,
              "UPDATE classes SET name = iif(?2 = '', name, ?2), code = iif(?3 = '', code, ?3),"
              " is_joinable = iif(?4 < 0, is_joinable, ?4), has_board = iif(?5 < 0, has_board, ?5),"
              " has_medals = iif(?6 < 0, has_medals, ?6) WHERE id = ?1",
              SQL_VALUES({.number = class_id}, {.text = change->name}, {.text = code},
                         {.number = change->is_joinable}, {.number = change->has_board},
                         {.number = change->has_medals}));
    if (change->has_medals == 0) {
        sql_query(sql, "UPDATE members SET medals_date = NULL, medals = NULL WHERE class_id = ?1",
                  SQL_VALUES({.number = class_id}));
    }
    return database_end_write(database, PROBLEM_NONE);
}

Problem class_set_room(Database *database, int64_t class_id, const char *room) {
    return database_run(
        database, "UPDATE classes SET room = nullif(?2, ''), room_until_ms = ?3 WHERE id = ?1",
        SQL_VALUES({.number = class_id}, {.text = room}, {.number = clock_wall_ms() + ROOM_MS}));
}

Problem class_check_teacher(Database *database, const Account *teacher, int64_t class_id) {
    return database_check(database, "SELECT 1 FROM classes WHERE id = ?3 AND " CLASS_IS_OWN,
                          SQL_VALUES({.number = teacher->id},
                                     {.number = teacher->role == ROLE_HOST}, {.number = class_id}));
}

Problem classes_named(Database *database, const char *name, int64_t *class_id, int *count) {
    Sql *sql = database_begin_read(database);
    if (sql_query(
            sql,
            "SELECT min(id), count(*) FROM classes"
            " WHERE plain_name(?1) IN (iif(removal_id IS NULL, plain_name(name), code), code)",
            SQL_VALUES({.text = name}))) {
        *class_id = sql_number(sql, 0);
        *count = (int)sql_number(sql, 1);
    }
    return database_end_read(database, PROBLEM_NONE);
}

Problem class_of_code(Database *database, const char *code, int64_t *class_id, bool *any) {
    Sql *sql = database_begin_read(database);
    if (sql_query(sql,
                  "SELECT (SELECT id FROM classes WHERE is_joinable AND removal_id IS NULL"
                  "  AND code = replace(replace(plain_name(?1), ' ', ''), '-', '')),"
                  " EXISTS (SELECT 1 FROM classes WHERE is_joinable AND removal_id IS NULL)",
                  SQL_VALUES({.text = code}))) {
        *class_id = sql_number(sql, 0);
        *any = sql_number(sql, 1);
    }
    return database_end_read(database, PROBLEM_NONE);
}

Problem classes_list_all(Database *database, json_t **classes) {
    *classes = sql_rows(database_begin_read(database),
                        "SELECT code, name, (SELECT name FROM accounts WHERE id = teacher_id)"
                        " AS teacher, (SELECT count(*) FROM enrolled WHERE class_id = id)"
                        " AS students FROM classes WHERE removal_id IS NULL ORDER BY id",
                        NULL);
    return database_end_read(database, PROBLEM_NONE);
}

Problem classes_describe(Database *database, const Account *teacher, json_t *reply) {
    const SqlValue values[] = {{.number = teacher->id}, {.number = teacher->role == ROLE_HOST}};
    Sql *sql = database_begin_read(database);
    sql_list(sql, reply, "classes",
             "SELECT id, name,"
             " (SELECT count(*) FROM enrolled WHERE class_id = id) AS students"
             " FROM classes WHERE " CLASS_IS_OWN " ORDER BY id",
             values);
    sql_list(sql, reply, "unplaced",
             "SELECT id, name FROM accounts WHERE " ACCOUNT_IS_UNPLACED " ORDER BY name_key", NULL);
    sql_list(sql, reply, "teachers",
             "SELECT name FROM accounts WHERE is_teacher AND ?2 ORDER BY id", values);
    return database_end_read(database, PROBLEM_NONE);
}

Problem class_describe(Database *database, int64_t class_id, json_t *reply) {
    const SqlValue values[] = {{.number = class_id}, {.number = clock_wall_ms()}};
    Sql *sql = database_begin_read(database);
    json_object_set_new(
        reply, "class",
        sql_row(sql,
                "SELECT id, name, code, is_joinable, has_board, has_medals, " CLASS_ROOM
                " FROM classes WHERE id = ?1",
                values));
    sql_list(sql, reply, "students",
             "SELECT id, members.name, accounts.name AS sign_in, student_id,"
             " email, has_unused_slip, " MEMBER_IS_MANAGED " AS is_managed,"
             " coalesce(points, 0) AS challenge_points FROM members"
             " JOIN accounts ON id = account_id LEFT JOIN awards USING (account_id)"
             " WHERE class_id = ?1 AND members.removal_id IS NULL",
             values);
    sql_list(sql, reply, "assignments",
             "SELECT id, title, points, due_ms, goal, bot_games, game, link,"
             " exercise, instructions, starter"
             " FROM assigned WHERE class_id = ?1 ORDER BY id",
             values);
    return database_end_read(database, PROBLEM_NONE);
}
