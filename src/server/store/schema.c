// The course's tables and the code that migrates them.
#include "server/store/schema.h"

#include <stdio.h>

enum {
    APPLICATION_ID = 0x4f55524f, // "OURO": marks the file as ours
    PRAGMAS_SIZE = 96,
};

// A released script never changes: add another. Times are milliseconds since 1970.
static const char *const scripts[] = {
    "CREATE TABLE accounts ("
    "  id INTEGER PRIMARY KEY AUTOINCREMENT," // a deleted account's id is never given again
    "  name TEXT NOT NULL,"
    "  name_key TEXT NOT NULL UNIQUE,"
    "  password_hash TEXT NOT NULL,"
    "  created_ms INTEGER NOT NULL);"

    "CREATE TABLE sessions ("
    "  token_hash TEXT PRIMARY KEY,"
    "  account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,"
    "  expires_ms INTEGER NOT NULL) WITHOUT ROWID;"
    "CREATE INDEX sessions_by_account ON sessions (account_id);"

    "CREATE TABLE seeds ("
    "  account_id INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,"
    "  seed INTEGER NOT NULL,"
    "  issued_ms INTEGER NOT NULL,"
    "  replay_hash TEXT," // of the game that used it
    "  PRIMARY KEY (account_id, seed)) WITHOUT ROWID;"

    // The primary key is what makes a second award impossible.
    "CREATE TABLE awards ("
    "  account_id INTEGER PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,"
    "  points INTEGER NOT NULL,"
    "  seed INTEGER NOT NULL,"
    "  earned_ms INTEGER NOT NULL);"

    "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;",
};

const Schema course_schema = {scripts, sizeof scripts / sizeof *scripts};

static int64_t ask(Sql *sql, const char *question) {
    return sql_query(sql, question, NULL) ? sql_number(sql, 0) : 0;
}

static bool read_version(Sql *sql, const Schema *schema, int *version, Failure *failure) {
    bool empty = ask(sql, "SELECT count(*) FROM sqlite_master") == 0;
    bool ours = ask(sql, "PRAGMA application_id") == APPLICATION_ID;
    *version = (int)ask(sql, "PRAGMA user_version");
    if (sql->error) {
        return fail_because(failure, "%s", sqlite3_errstr(sql->error));
    }
    if (*version > schema->count) {
        return fail_because(failure, "it is from a newer Ouro (schema %d; this one reads up to %d)",
                            *version, schema->count);
    }
    if ((!ours && !empty) || *version < 0) {
        return fail_because(failure, "it is not an Ouro course database");
    }
    return true;
}

static bool upgrade(Sql *sql, const Schema *schema, Failure *failure) {
    // Another process may have migrated since the first look, so look again under the lock.
    sql_script(sql, "BEGIN IMMEDIATE");
    int version = 0;
    if (!read_version(sql, schema, &version, failure)) {
        sql_script(sql, "ROLLBACK");
        return false;
    }
    for (; version < schema->count; version++) {
        sql_script(sql, schema->scripts[version]);
    }
    char pragmas[PRAGMAS_SIZE];
    snprintf(pragmas, sizeof pragmas, "PRAGMA application_id = %d; PRAGMA user_version = %d",
             APPLICATION_ID, version);
    sql_script(sql, pragmas);
    sql_script(sql, "COMMIT");
    // The connection's own message names a bad script, but not a full disk.
    const char *cause =
        sql->error == SQLITE_FULL ? sqlite3_errstr(SQLITE_FULL) : sqlite3_errmsg(sql->connection);
    return !sql->error || fail_because(failure, "it could not be migrated: %s", cause);
}

bool schema_migrate(Sql *sql, const Schema *schema, Failure *failure) {
    int version = 0;
    bool current = read_version(sql, schema, &version, failure) &&
                   (version == schema->count || upgrade(sql, schema, failure));
    sql_finish(sql);
    return current;
}
