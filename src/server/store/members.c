// The queries behind a class's students.
#include "server/store/members.h"

#include "server/roster/roster.h"
#include "server/store/assignments.h"
#include "server/store/rows.h"

enum {
    COUNTED_NAMESAKES = 20, // after so many, a number is drawn rather than counted up to
    MAX_NAME_NUMBER = 99999,
};

#define IS_MEMBER "SELECT 1 FROM members WHERE class_id = ?1 AND account_id = ?2"
#define KEY_OF(member)                                                                             \
    {.number = (member).class_id}, {                                                               \
        .number = (member).account_id                                                              \
    }

Problem member_check(Database *database, ClassMember member) {
    return database_check(database, IS_MEMBER, SQL_VALUES(KEY_OF(member)));
}

Problem members_check_room(Sql *sql, int64_t class_id, int more) {
    if (!sql_query(sql,
                   "SELECT (SELECT count(*) FROM members WHERE class_id = id)"
                   " FROM classes WHERE id = ?1",
                   SQL_VALUES({.number = class_id}))) {
        return PROBLEM_NOT_YOURS;
    }
    return sql_number(sql, 0) + more > MAX_CLASS_SIZE ? PROBLEM_CLASS_FULL : PROBLEM_NONE;
}

static Problem add(Database *database, ClassMember member, bool may_have_class) {
    const SqlValue values[] = {KEY_OF(member), {.number = may_have_class}};
    Sql *sql = database_begin_write(database);
    if (sql_query(sql, IS_MEMBER, values)) {
        return database_end_write(database, PROBLEM_NONE);
    }
    Problem problem = members_check_room(sql, member.class_id, 1);
    if (!problem && !sql_query(sql,
                               "INSERT INTO members (class_id, account_id, name, listed_as)"
                               " SELECT ?1, id, name, '' FROM accounts"
                               " WHERE id = ?2 AND NOT is_teacher AND"
                               " (?3 OR id NOT IN (SELECT account_id FROM members)) RETURNING 1",
                               values)) {
        problem = PROBLEM_NOT_YOURS;
    }
    return database_end_write(database, problem);
}

Problem member_join(Database *database, ClassMember member) {
    return add(database, member, true);
}

Problem member_place(Database *database, ClassMember member) {
    return add(database, member, false);
}

bool member_find_sign_in(Sql *sql, const char *label, int64_t account_id, Name *name) {
    for (unsigned tries = 1;; tries++) {
        unsigned number = tries <= COUNTED_NAMESAKES ? tries : randombytes_uniform(MAX_NAME_NUMBER);
        Namesakes found;
        if (!name_from_label(name, label, number > 1 ? number : 0)) {
            return false;
        }
        if (!account_read_named(sql, name, &found) ||
            (found.count == 1 && found.accounts[0].id == account_id)) {
            return true;
        }
    }
}

Problem member_rename(Database *database, int64_t account_id, const char *label, Name *sign_in) {
    Sql *sql = database_begin_write(database);
    if (!member_find_sign_in(sql, label, account_id, sign_in)) {
        return database_end_write(database, PROBLEM_BAD_NAME);
    }
    account_set_name(sql, account_id, sign_in);
    sql_query(sql, "UPDATE members SET name = ?2 WHERE account_id = ?1",
              SQL_VALUES({.number = account_id}, {.text = label}));
    return database_end_write(database, PROBLEM_NONE);
}

Problem member_set_details(Database *database, ClassMember member, const char *student_id,
                           const char *email) {
    const SqlValue values[] = {KEY_OF(member), {.text = student_id}, {.text = email}};
    Sql *sql = database_begin_write(database);
    // Grades are imported by the ID, so a second student with it would overwrite the first's.
    if (sql_query(sql,
                  "SELECT 1 FROM members WHERE class_id = ?1 AND account_id != ?2"
                  " AND lower(student_id) = lower(nullif(?3, ''))",
                  values)) {
        return database_end_write(database, PROBLEM_BAD_FIELD);
    }
    sql_query(
        sql,
        "UPDATE members SET student_id = ?3, email = ?4 WHERE class_id = ?1 AND account_id = ?2",
        values);
    return database_end_write(database, PROBLEM_NONE);
}

Problem member_move(Database *database, ClassMember member, int64_t to_class_id) {
    const SqlValue values[] = {KEY_OF(member), {.number = to_class_id}};
    Sql *sql = database_begin_write(database);
    Problem problem = members_check_room(sql, to_class_id, 1);
    if (problem) {
        return database_end_write(database, problem);
    }
    sql_query(sql,
              "UPDATE OR REPLACE members SET class_id = ?3 WHERE class_id = ?1 AND account_id = ?2",
              values);
    sql_query(sql,
              "UPDATE OR IGNORE marks SET assignment_id = there.id" FROM_TWINS
              " WHERE account_id = ?2 AND assignment_id = here.id AND here.class_id = ?1"
              " AND there.class_id = ?3",
              values);
    return database_end_write(database, PROBLEM_NONE);
}

Problem member_remove(Database *database, ClassMember member) {
    const SqlValue values[] = {KEY_OF(member)};
    Sql *sql = database_begin_write(database);
    sql_query(sql, "DELETE FROM members WHERE class_id = ?1 AND account_id = ?2", values);
    sql_query(sql,
              "DELETE FROM marks WHERE account_id = ?2"
              " AND assignment_id IN (SELECT id FROM assignments WHERE class_id = ?1)",
              values);
    sql_query(sql,
              "DELETE FROM accounts WHERE id = ?2 AND id NOT IN (SELECT account_id FROM members)",
              values);
    Problem problem = database_end_write(database, PROBLEM_NONE);
    database_erase_log(database);
    return problem;
}

void member_give_slip(Sql *sql, int64_t account_id, json_t *slip) {
    char password[PASSWORD_INVENTED_SIZE];
    PasswordHash hash = {0};
    if (!password_invent_hashed(password, &hash) && !sql->error) {
        sql->error = SQLITE_NOMEM;
    }
    const SqlValue values[] = {{.number = account_id}, {.text = hash.text}};
    sql_query(sql, "UPDATE accounts SET password_hash = ?2, has_unused_slip = 1 WHERE id = ?1",
              values);
    sql_query(sql, "DELETE FROM sessions WHERE account_id = ?1", values);
    json_object_set_new(slip, "password", json_string(password));
}

Problem members_renew_slips(Database *database, ClassMember member, SlipsFor whom, json_t *reply) {
    Sql *sql = database_begin_write(database);
    json_t *slips = sql_rows(sql,
                             "SELECT id, members.name, accounts.name AS sign_in, student_id"
                             " FROM members JOIN accounts ON id = account_id"
                             " WHERE class_id = ?1 AND (id = ?2 OR ?3 OR (?4 AND has_unused_slip))",
                             SQL_VALUES(KEY_OF(member), {.number = whom == SLIPS_FOR_ALL},
                                        {.number = whom == SLIPS_FOR_UNUSED}));
    for (size_t i = 0; i < json_array_size(slips); i++) {
        json_t *slip = json_array_get(slips, i);
        member_give_slip(sql, json_integer_value(json_object_get(slip, "id")), slip);
    }
    json_object_set_new(reply, "slips", slips);
    return database_end_write(database, PROBLEM_NONE);
}
