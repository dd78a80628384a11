// The queries behind teachers' accounts.
#include "server/store/teachers.h"

#define ANY_TEACHER "SELECT 1 FROM accounts WHERE is_teacher"

bool teachers_invite_first(Database *database, Token *invitation) {
    if (database_check(database, ANY_TEACHER, NULL) != PROBLEM_NOT_YOURS) {
        return false;
    }
    *invitation = token_invent();
    Digest hash = token_hash(invitation->text);
    return database_run(database, "REPLACE INTO settings (name, value) VALUES ('invitation', ?1)",
                        SQL_VALUES({.text = hash.text})) == PROBLEM_NONE;
}

static Problem check_invitation(Sql *sql, const char *invitation) {
    Digest hash = token_hash(invitation);
    bool stands = sql_query(sql, "SELECT 1 FROM settings WHERE name = 'invitation' AND value = ?1",
                            SQL_VALUES({.text = hash.text}));
    return stands && !sql_query(sql, ANY_TEACHER, NULL) ? PROBLEM_NONE : PROBLEM_BAD_LINK;
}

Problem teachers_check_invitation(Database *database, const char *invitation) {
    return database_end_read(database, check_invitation(database_begin_read(database), invitation));
}

static void insert_teacher(Sql *sql, const Name *name, const PasswordHash *password,
                           Account *account) {
    sql_query(sql, "DELETE FROM settings WHERE name = 'invitation'", NULL);
    account_insert(sql, name, password, true, account);
}

Problem teacher_create_first(Database *database, const char *invitation, const Name *name,
                             const PasswordHash *password, Account *account, Token *token) {
    Namesakes namesakes;
    Sql *sql = database_begin_write(database);
    Problem problem = check_invitation(sql, invitation);
    if (!problem && account_read_named(sql, name, &namesakes)) {
        problem = PROBLEM_NAME_TAKEN;
    }
    if (!problem) {
        insert_teacher(sql, name, password, account);
        session_insert(sql, account, token);
    }
    return database_end_write(database, problem);
}

Problem teacher_add_or_recover(Database *database, const Name *name, Account *account,
                               char password[PASSWORD_INVENTED_SIZE], bool *is_new) {
    PasswordHash hash;
    password_invent(password);
    Problem problem = password_hash(&hash, password);
    if (problem) {
        return problem;
    }
    Namesakes found;
    Sql *sql = database_begin_write(database);
    *is_new = !account_read_named(sql, name, &found);
    if (*is_new) {
        insert_teacher(sql, name, &hash, account);
    } else {
        *account = found.accounts[0];
        problem = account->role == ROLE_STUDENT ? PROBLEM_NAME_TAKEN : PROBLEM_NONE;
    }
    problem = database_end_write(database, problem);
    return problem || *is_new ? problem : account_set_password(database, account, &hash, "");
}
