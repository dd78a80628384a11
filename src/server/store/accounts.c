// The queries behind accounts and sessions.
#include "server/store/accounts.h"

#include "os/clock.h"
#include "server/common/digest.h"

#include <string.h>

enum {
    MAX_SESSIONS = 20
}; // of one account; the oldest gives way

#define SELECT_ACCOUNT                                                                             \
    "SELECT id, (created_ms << 20) + id, name, password_hash, points, name_key FROM accounts"      \
    " LEFT JOIN awards ON awards.account_id = id"

enum {
    COLUMN_ID,
    COLUMN_PUBLIC_ID,
    COLUMN_NAME,
    COLUMN_PASSWORD,
    COLUMN_POINTS,
    COLUMN_NAME_KEY,
};

static void read_account(const Sql *row, Account *account) {
    account->id = sql_number(row, COLUMN_ID);
    account->public_id = sql_number(row, COLUMN_PUBLIC_ID);
    sql_copy_text(row, COLUMN_NAME, account->name, sizeof account->name);
    sql_copy_text(row, COLUMN_PASSWORD, account->password.text, sizeof account->password.text);
    account->points = (int)sql_number(row, COLUMN_POINTS);
}

// Reads every name, which for thousands of students still costs less than a password's hash.
static bool read_named(Sql *sql, const Name *name, Namesakes *found) {
    *found = (Namesakes){0};
    for (bool more = sql_query(
             sql,
             SELECT_ACCOUNT " WHERE name_key = ?1 OR plain_name(name) = ?2"
                            " ORDER BY name_key != ?1, id LIMIT ?3",
             SQL_VALUES({.text = name->key}, {.text = name->plain}, {.number = MAX_NAMESAKES}));
         more; more = sql_next_row(sql)) {
        found->first_is_exact |= strcmp(sql_text(sql, COLUMN_NAME_KEY), name->key) == 0;
        read_account(sql, &found->accounts[found->count++]);
    }
    return found->count > 0;
}

static Digest hash_token(const char *token) {
    return digest_of(token, strlen(token));
}

static void add_session(Sql *sql, const Account *account, Token *token) {
    unsigned char secret[TOKEN_BYTES];
    randombytes_buf(secret, sizeof secret);
    sodium_bin2hex(token->text, sizeof token->text, secret, sizeof secret);
    Digest hash = hash_token(token->text);
    int64_t expires_ms = clock_wall_ms() + (int64_t)SESSION_SECONDS * MS_PER_SECOND;

    sql_query(sql,
              "DELETE FROM sessions WHERE token_hash IN (SELECT token_hash FROM sessions"
              " WHERE account_id = ?1 ORDER BY expires_ms DESC LIMIT -1 OFFSET ?2)",
              SQL_VALUES({.number = account->id}, {.number = MAX_SESSIONS - 1}));
    sql_query(sql, "INSERT INTO sessions (token_hash, account_id, expires_ms) VALUES (?1, ?2, ?3)",
              SQL_VALUES({.text = hash.text}, {.number = account->id}, {.number = expires_ms}));
}

// Checking a password takes a while, during which the teacher may have reset it.
static bool password_stands(Sql *sql, const Account *account) {
    return sql_query(sql, "SELECT 1 FROM accounts WHERE id = ?1 AND password_hash = ?2",
                     SQL_VALUES({.number = account->id}, {.text = account->password.text}));
}

bool account_exists(Sql *sql, const Account *account) {
    return sql_query(sql, "SELECT 1 FROM accounts WHERE id = ?1",
                     SQL_VALUES({.number = account->id}));
}

Problem accounts_named(Database *database, const Name *name, Namesakes *found) {
    bool any = read_named(database_begin_read(database), name, found);
    return database_end_read(database, any ? PROBLEM_NONE : PROBLEM_NO_STUDENT);
}

Problem account_of_session(Database *database, const char *token, Account *account) {
    Digest hash = hash_token(token);
    Sql *sql = database_begin_read(database);
    if (!sql_query(sql,
                   SELECT_ACCOUNT " JOIN sessions ON sessions.account_id = id"
                                  " WHERE token_hash = ?1 AND expires_ms > ?2",
                   SQL_VALUES({.text = hash.text}, {.number = clock_wall_ms()}))) {
        return database_end_read(database, PROBLEM_SIGNED_OUT);
    }
    read_account(sql, account);
    return database_end_read(database, PROBLEM_NONE);
}

Problem account_create(Database *database, const Name *name, const PasswordHash *password,
                       Account *account, Token *token) {
    Namesakes namesakes;
    Sql *sql = database_begin_write(database);
    if (read_named(sql, name, &namesakes)) {
        return database_end_write(database, PROBLEM_NAME_TAKEN);
    }
    sql_query(sql,
              "INSERT INTO accounts (name, name_key, password_hash, created_ms)"
              " VALUES (?1, ?2, ?3, ?4)",
              SQL_VALUES({.text = name->shown}, {.text = name->key}, {.text = password->text},
                         {.number = clock_wall_ms()}));
    if (sql_query(sql, SELECT_ACCOUNT " WHERE id = last_insert_rowid()", NULL)) {
        read_account(sql, account);
        add_session(sql, account, token);
    }
    return database_end_write(database, PROBLEM_NONE);
}

Problem account_set_password(Database *database, const Account *account,
                             const PasswordHash *password, const char *kept_token) {
    Digest kept = hash_token(kept_token);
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
    sql_query(database_begin_write(database), "DELETE FROM accounts WHERE id = ?1",
              SQL_VALUES({.number = account->id}));
    Problem problem = database_end_write(database, PROBLEM_NONE);
    database_erase_log(database);
    return problem;
}

Problem session_open(Database *database, const Account *account, Token *token) {
    Sql *sql = database_begin_write(database);
    if (!password_stands(sql, account)) {
        return database_end_write(database, PROBLEM_WRONG_PASSWORD);
    }
    add_session(sql, account, token);
    return database_end_write(database, PROBLEM_NONE);
}

Problem session_close(Database *database, const char *token) {
    Digest hash = hash_token(token);
    sql_query(database_begin_write(database), "DELETE FROM sessions WHERE token_hash = ?1",
              SQL_VALUES({.text = hash.text}));
    return database_end_write(database, PROBLEM_NONE);
}
