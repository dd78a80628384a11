// The queries behind a class's students.
#include "server/store/members.h"

#include "server/roster/roster.h"
#include "server/store/moves.h"

#include <string.h>

Problem member_check(Database *database, ClassMember member) {
    return database_check(database,
                          "SELECT 1 FROM enrolled WHERE class_id = ?1 AND account_id = ?2",
                          SQL_VALUES(MEMBER_KEY(member)));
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

Problem member_enter(Database *database, ClassMember member, ClassEntry entry) {
    const SqlValue values[] = {MEMBER_KEY(member), {.number = entry != ENTRY_BY_TEACHER}};
    Sql *sql = database_begin_write(database);
    if (sql_query(
            sql,
            "UPDATE members SET has_joined = has_joined OR ?3, " MEMBER_COMES_BACK
            " WHERE class_id = ?1 AND account_id = ?2 AND (?3 OR removal_id IS NULL) RETURNING 1",
            values)) {
        return database_end_write(database, PROBLEM_NONE);
    }
    Problem problem = members_check_room(sql, member.class_id, 1);
    if (!problem &&
        !sql_query(sql,
                   "INSERT INTO members (class_id, account_id, name, listed_as, has_joined)"
                   " SELECT ?1, id, name, '', ?3 FROM accounts WHERE id = ?2"
                   " AND (?3 AND NOT is_teacher OR " ACCOUNT_IS_UNPLACED ") RETURNING 1",
                   values)) {
        problem = PROBLEM_NOT_YOURS;
    }
    if (!problem && entry == ENTRY_BY_SIGN_UP) {
        sql_query(sql, "UPDATE accounts SET is_class_made = 1 WHERE id = ?2", values);
    }
    return database_end_write(database, problem);
}

static bool is_someone_elses(Sql *sql, const Name *name, int64_t account_id) {
    Namesakes found;
    return account_read_named(sql, name, &found) &&
           (found.count > 1 || found.accounts[0].id != account_id);
}

// `given` also keeps the last number that each bare name got, so that a roster of namesakes is not
// counted from 2 for every row.
bool member_choose_sign_in(Sql *sql, const char *label, int64_t account_id, json_t *given,
                           Name *name) {
    Name bare;
    if (!name_from_label(&bare, label, 0)) {
        return false;
    }
    *name = bare;
    json_int_t number = json_integer_value(json_object_get(given, bare.plain));
    while (json_object_get(given, name->plain) || is_someone_elses(sql, name, account_id)) {
        number = number < 2 ? 2 : number + 1;
        if (!name_from_label(name, label, (unsigned)number)) {
            return false;
        }
    }
    json_object_set_new(given, name->plain, json_integer(0));
    json_object_set_new(given, bare.plain, json_integer(number));
    return true;
}

int64_t member_create_account(Sql *sql, const Name *sign_in) {
    Account account;
    account_insert(sql, sign_in, &(PasswordHash){0}, false, &account);
    sql_query(sql, "UPDATE accounts SET is_class_made = 1 WHERE id = ?1",
              SQL_VALUES({.number = account.id}));
    return account.id;
}

Problem member_rename(Database *database, int64_t account_id, const char *label, Name *sign_in) {
    Sql *sql = database_begin_write(database);
    if (!member_choose_sign_in(sql, label, account_id, NULL, sign_in)) {
        return database_end_write(database, PROBLEM_BAD_NAME);
    }
    account_set_name(sql, account_id, sign_in);
    sql_query(sql, "UPDATE members SET name = ?2 WHERE account_id = ?1",
              SQL_VALUES({.number = account_id}, {.text = label}));
    return database_end_write(database, PROBLEM_NONE);
}

// Grades are imported by the ID, so a second student with it would overwrite the first's.
static bool is_id_taken(Sql *sql, ClassMember member, const char *student_id) {
    return sql_query(sql,
                     "SELECT 1 FROM enrolled WHERE class_id = ?1 AND account_id != ?2"
                     " AND lower(student_id) = lower(nullif(?3, ''))",
                     SQL_VALUES(MEMBER_KEY(member), {.text = student_id}));
}

static Problem change_member(Sql *sql, ClassMember member, const MemberChange *change,
                             char sign_in[NAME_SIZE]) {
    if (!sql_query(sql,
                   "SELECT accounts.name, " MEMBER_IS_MANAGED
                   " FROM members JOIN accounts ON id = ?2"
                   " WHERE class_id = ?1 AND account_id = ?2",
                   SQL_VALUES(MEMBER_KEY(member)))) {
        return PROBLEM_NOT_YOURS;
    }
    sql_copy_text(sql, 0, sign_in, NAME_SIZE);
    bool is_managed = sql_number(sql, 1);
    Name name;
    if (change->student_id && is_id_taken(sql, member, change->student_id)) {
        return PROBLEM_BAD_FIELD;
    }
    if (change->name && !member_choose_sign_in(sql, change->name, member.account_id, NULL, &name)) {
        return PROBLEM_BAD_NAME;
    }
    if (change->student_id) {
        sql_query(
            sql,
            "UPDATE members SET student_id = ?3, email = ?4"
            " WHERE class_id = ?1 AND account_id = ?2",
            SQL_VALUES(MEMBER_KEY(member), {.text = change->student_id}, {.text = change->email}));
    }
    if (change->name) {
        sql_query(sql,
                  "UPDATE members SET name = ?3 WHERE account_id = ?2 AND class_id IN"
                  " (SELECT other.class_id FROM taught_by AS own"
                  "  JOIN taught_by AS other USING (teacher_id) WHERE own.class_id = ?1)",
                  SQL_VALUES(MEMBER_KEY(member), {.text = change->name}));
    }
    if (change->name && is_managed) {
        account_set_name(sql, member.account_id, &name);
        memcpy(sign_in, name.shown, NAME_SIZE);
    }
    return PROBLEM_NONE;
}

Problem member_change(Database *database, ClassMember member, const MemberChange *change,
                      char sign_in[NAME_SIZE]) {
    return database_end_write(
        database, change_member(database_begin_write(database), member, change, sign_in));
}

static Problem check_move(Sql *sql, ClassMember member, int64_t to_class_id) {
    char student_id[LABEL_SIZE];
    if (!sql_query(sql, "SELECT student_id FROM enrolled WHERE class_id = ?1 AND account_id = ?2",
                   SQL_VALUES(MEMBER_KEY(member)))) {
        return PROBLEM_NOT_YOURS;
    }
    sql_copy_text(sql, 0, student_id, sizeof student_id);
    if (is_id_taken(sql, (ClassMember){to_class_id, member.account_id}, student_id)) {
        return PROBLEM_BAD_FIELD;
    }
    bool has_place = sql_query(sql, "SELECT 1 FROM members WHERE class_id = ?1 AND account_id = ?2",
                               SQL_VALUES({.number = to_class_id}, {.number = member.account_id}));
    return members_check_room(sql, to_class_id, has_place ? 0 : 1);
}

Problem member_move(Database *database, ClassMember member, int64_t to_class_id) {
    const SqlValue values[] = {MEMBER_KEY(member), {.number = to_class_id}};
    Sql *sql = database_begin_write(database);
    Problem problem = check_move(sql, member, to_class_id);
    if (problem || to_class_id == member.class_id) {
        return database_end_write(database, problem);
    }
    moves_carry_work(sql, member.account_id, member.class_id, to_class_id);
    sql_query(sql, "DELETE FROM entrants WHERE class_id = ?1 AND account_id = ?2", values);
    // One who is in that class already keeps what its roster said of them, and gains the rest.
    sql_query(sql,
              "UPDATE members SET " MEMBER_COMES_BACK " WHERE class_id = ?3 AND account_id = ?2",
              values);
    sql_query(sql,
              "UPDATE members AS new SET has_joined = new.has_joined OR old.has_joined,"
              " name = iif(new.listed_as = '', old.name, new.name),"
              " listed_as = iif(new.listed_as = '', old.listed_as, new.listed_as),"
              " student_id = iif(new.student_id = '', old.student_id, new.student_id),"
              " email = iif(new.email = '', old.email, new.email),"
              " login = iif(new.login = '', old.login, new.login),"
              " canvas_id = iif(new.canvas_id = '', old.canvas_id, new.canvas_id)"
              " FROM members AS old WHERE old.class_id = ?1 AND old.account_id = ?2"
              " AND new.class_id = ?3 AND new.account_id = ?2",
              values);
    sql_query(sql,
              "UPDATE OR IGNORE members SET class_id = ?3, medals_date = NULL, medals = NULL"
              " WHERE class_id = ?1 AND account_id = ?2",
              values);
    sql_query(sql, "DELETE FROM members WHERE class_id = ?1 AND account_id = ?2", values);
    return database_end_write(database, PROBLEM_NONE);
}
