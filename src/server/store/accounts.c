// The queries behind accounts and sessions.
#include "server/store/accounts.h"

#include "os/clock.h"

#include <string.h>

enum {
    MAX_SESSIONS = 20
}; // of one account; the oldest gives way

#define SELECT_ACCOUNT                                                                             \
    "SELECT id, (created_ms << 20) + id, name, password_hash, points, name_key,"                   \
    " iif(is_teacher, 1 + (id = (SELECT min(id) FROM accounts WHERE is_teacher)), 0),"             \
    " EXISTS (SELECT 1 FROM enrolled WHERE enrolled.account_id = id)"                              \
    " FROM accounts LEFT JOIN awards ON awards.account_id = id"

enum {
    COLUMN_ID,
    COLUMN_PUBLIC_ID,
    COLUMN_NAME,
    COLUMN_PASSWORD,
    COLUMN_POINTS,
    COLUMN_NAME_KEY,
    COLUMN_ROLE,
    COLUMN_IN_CLASS,
};

static void read_account(const Sql *row, Account *account) {
    account->id = sql_number(row, COLUMN_ID);
    account->public_id = sql_number(row, COLUMN_PUBLIC_ID);
    sql_copy_text(row, COLUMN_NAME, account->name, sizeof account->name);
    sql_copy_text(row, COLUMN_PASSWORD, account->password.text, sizeof account->password.text);
    account->points = (int)sql_number(row, COLUMN_POINTS);
    account->role = (Role)sql_number(row, COLUMN_ROLE);
    account->is_in_class = sql_number(row, COLUMN_IN_CLASS);
}

// For a query whose first value is a name's key.
static bool read_namesakes(Sql *sql, const char *query, const SqlValue *values, Namesakes *found) {
    *found = (Namesakes){0};
    for (bool more = sql_query(sql, query, values); more && found->count < MAX_NAMESAKES;
         more = sql_next_row(sql)) {
        found->first_is_exact |= strcmp(sql_text(sql, COLUMN_NAME_KEY), values[0].text) == 0;
        read_account(sql, &found->accounts[found->count++]);
    }
    return found->count > 0;
}

bool account_read_named(Sql *sql, const Name *name, Namesakes *found) {
    return read_namesakes(
        sql, SELECT_ACCOUNT " WHERE name_key = ?1 OR name_plain = ?2 ORDER BY name_key != ?1, id",
        SQL_VALUES({.text = name->key}, {.text = name->plain}), found);
}

Token token_invent(void) {
    unsigned char secret[TOKEN_BYTES];
    randombytes_buf(secret, sizeof secret);
    Token token;
    sodium_bin2hex(token.text, sizeof token.text, secret, sizeof secret);
    return token;
}

Digest token_hash(const char *token) {
    return digest_of(token, strlen(token));
}

void session_insert(Sql *sql, const Account *account, Token *token) {
    *token = token_invent();
    Digest hash = token_hash(token->text);
    int64_t seconds = account->role == ROLE_STUDENT ? SESSION_SECONDS : TEACHER_IDLE_SECONDS;
    int64_t expires_ms = clock_wall_ms() + seconds * MS_PER_SECOND;

    sql_query(sql,
              "DELETE FROM sessions WHERE token_hash IN (SELECT token_hash FROM sessions"
              " WHERE account_id = ?1 ORDER BY expires_ms DESC LIMIT -1 OFFSET ?2)",
              SQL_VALUES({.number = account->id}, {.number = MAX_SESSIONS - 1}));
    sql_query(sql, "INSERT INTO sessions (token_hash, account_id, expires_ms) VALUES (?1, ?2, ?3)",
              SQL_VALUES({.text = hash.text}, {.number = account->id}, {.number = expires_ms}));
    sql_query(sql, "UPDATE accounts SET has_unused_slip = 0 WHERE id = ?1 AND has_unused_slip",
              SQL_VALUES({.number = account->id}));
}

// Checking a password takes a while, during which the teacher may have reset it.
static bool password_stands(Sql *sql, const Account *account) {
    return sql_query(
        sql, "SELECT 1 FROM accounts WHERE id = ?1 AND password_hash = ?2 AND " ACCOUNT_IS_ACTIVE,
        SQL_VALUES({.number = account->id}, {.text = account->password.text}));
}

Problem accounts_named(Database *database, const Name *name, Namesakes *found) {
    bool any = account_read_named(database_begin_read(database), name, found);
    return database_end_read(database, any ? PROBLEM_NONE : PROBLEM_NO_STUDENT);
}

Problem accounts_listed(Database *database, int64_t class_id, const char *label, Namesakes *found) {
    Name name;
    if (!name_read(&name, label)) {
        name = (Name){0}; // too long for an account, though not for a roster
    }
    bool any = read_namesakes(
        database_begin_read(database),
        SELECT_ACCOUNT
        " WHERE " ACCOUNT_IS_ACTIVE
        " AND (NOT ?4 OR id IN (SELECT account_id FROM enrolled WHERE class_id = ?4))"
        " AND (name_key = ?1 OR name_plain = ?2 OR id IN ("
        "  SELECT account_id FROM enrolled WHERE ?4 IN (0, class_id) AND"
        "  plain_name(?3) IN (plain_name(name), lower(student_id), lower(email))))"
        " ORDER BY name_key != ?1, id",
        SQL_VALUES({.text = name.key}, {.text = name.plain}, {.text = label}, {.number = class_id}),
        found);
    return database_end_read(database, any ? PROBLEM_NONE : PROBLEM_NO_STUDENT);
}

Problem account_of_session(Database *database, const char *token, Account *account) {
    Digest hash = token_hash(token);
    Sql *sql = database_begin_read(database);
    if (!sql_query(sql,
                   SELECT_ACCOUNT
                   " JOIN sessions ON sessions.account_id = id"
                   " WHERE token_hash = ?1 AND expires_ms > ?2 AND " ACCOUNT_IS_ACTIVE,
                   SQL_VALUES({.text = hash.text}, {.number = clock_wall_ms()}))) {
        return database_end_read(database, PROBLEM_SIGNED_OUT);
    }
    read_account(sql, account);
    return database_end_read(database, PROBLEM_NONE);
}

void account_insert(Sql *sql, const Name *name, const PasswordHash *password, bool is_teacher,
                    Account *account) {
    sql_query(sql,
              "INSERT INTO accounts (name, name_key, name_plain, password_hash, created_ms,"
              " is_teacher) VALUES (?1, ?2, ?3, ?4, ?5, ?6)",
              SQL_VALUES({.text = name->shown}, {.text = name->key}, {.text = name->plain},
                         {.text = password->text}, {.number = clock_wall_ms()},
                         {.number = is_teacher}));
    *account = (Account){0};
    if (sql_query(sql, SELECT_ACCOUNT " WHERE id = last_insert_rowid()", NULL)) {
        read_account(sql, account);
    }
}

void account_set_name(Sql *sql, int64_t account_id, const Name *name) {
    sql_query(sql, "UPDATE accounts SET name = ?2, name_key = ?3, name_plain = ?4 WHERE id = ?1",
              SQL_VALUES({.number = account_id}, {.text = name->shown}, {.text = name->key},
                         {.text = name->plain}));
}

Problem account_create(Database *database, const Name *name, const PasswordHash *password,
                       Account *account, Token *token) {
    Namesakes namesakes;
    Sql *sql = database_begin_write(database);
    if (account_read_named(sql, name, &namesakes)) {
        return database_end_write(database, PROBLEM_NAME_TAKEN);
    }
    account_insert(sql, name, password, false, account);
    session_insert(sql, account, token);
    return database_end_write(database, PROBLEM_NONE);
}

Problem account_set_password(Database *database, const Account *account,
                             const PasswordHash *password, const char *kept_token) {
    Digest kept = token_hash(kept_token);
    Sql *sql = database_begin_write(database);
    if (!password_stands(sql, account)) {
        return database_end_write(database, PROBLEM_WRONG_PASSWORD);
    }
    sql_query(sql, "UPDATE accounts SET password_hash = ?2 WHERE id = ?1",
              SQL_VALUES({.number = account->id}, {.text = password->text}));
    sql_query(sql, "DELETE FROM sessions WHERE account_id = ?1 AND token_hash != ?2",
              SQL_VALUES({.number = account->id}, {.text = kept.text}));
    return database_end_write(database, PROBLEM_NONE);
}

Problem account_delete(Database *database, const Account *account) {
    const SqlValue values[] = {{.number = account->id}};
    Sql *sql = database_begin_write(database);
    if (sql_query(sql, "SELECT 1 FROM members WHERE account_id = ?1", values)) {
        return database_end_write(database, PROBLEM_IN_CLASS);
    }
    sql_query(sql, "DELETE FROM accounts WHERE id = ?1", values);
    Problem problem = database_end_write(database, PROBLEM_NONE);
    database_erase_log(database);
    return problem;
}

Problem session_open(Database *database, const Account *account, Token *token) {
    Sql *sql = database_begin_write(database);
    if (!password_stands(sql, account)) {
        return database_end_write(database, PROBLEM_WRONG_PASSWORD);
    }
    session_insert(sql, account, token);
    return database_end_write(database, PROBLEM_NONE);
}

// Within a minute is near enough, and spares nearly every request a write.
Problem session_extend(Database *database, const char *token, int seconds) {
    Digest hash = token_hash(token);
    int64_t expires_ms = clock_wall_ms() + (int64_t)seconds * MS_PER_SECOND;
    const SqlValue values[] = {{.text = hash.text}, {.number = expires_ms}};
    if (database_check(database,
                       "SELECT 1 FROM sessions WHERE token_hash = ?1 AND expires_ms > ?2 - 60000",
                       values) == PROBLEM_NONE) {
        return PROBLEM_NONE;
    }
    return database_run(database, "UPDATE sessions SET expires_ms = ?2 WHERE token_hash = ?1",
                        values);
}

Problem session_close(Database *database, const char *token) {
    Digest hash = token_hash(token);
    return database_run(database, "DELETE FROM sessions WHERE token_hash = ?1",
                        SQL_VALUES({.text = hash.text}));
}
