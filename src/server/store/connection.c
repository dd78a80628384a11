// Every connection is opened here, so that each has the same functions and the same settings.
#include "server/store/connection.h"

#include "server/common/name.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static void plain_name(sqlite3_context *result, int count, sqlite3_value **values) {
    (void)count;
    char plain[NAME_KEY_SIZE];
    const char *name = (const char *)sqlite3_value_text(values[0]);
    if (name && name_make_plain(plain, name)) {
        sqlite3_result_text(result, plain, -1, SQLITE_TRANSIENT);
    }
}

void connection_open(Sql *sql, const char *path, int mode) {
    *sql = (Sql){0};
    // Our own locks guard it, so SQLite needs none between threads.
    sql->error = sqlite3_open_v2(path, &sql->connection, mode | SQLITE_OPEN_NOMUTEX, NULL);
    if (!sql->error) {
        sqlite3_busy_timeout(sql->connection, LOCK_WAIT_MS);
        sql->error = sqlite3_create_function(sql->connection, "plain_name", 1, SQLITE_UTF8, NULL,
                                             plain_name, NULL, NULL);
    }
    // What is deleted is overwritten with zeros, and not only marked as free.
    sql_script(sql, "PRAGMA secure_delete = ON");
}

void connection_keep_untouched(Sql *sql, bool untouched) {
    if (sql->connection) {
        sqlite3_db_config(sql->connection, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, (int)untouched, NULL);
    }
}

void connection_check(Sql *sql) {
    if (sql_query(sql, "PRAGMA integrity_check(1)", NULL) && strcmp(sql_text(sql, 0), "ok") != 0) {
        sql->error = SQLITE_CORRUPT;
    }
}

Problem connection_close(Sql *sql, const char *failed, const char *path, Failure *failure) {
    int error = sql->error;
    Problem problem = sql->connection ? sql_finish(sql) : PROBLEM_BUSY;
    sql_close(sql);
    if (problem) {
        fail_because(failure, "%s %s: %s", failed, path, sqlite3_errstr(error));
    }
    return error == SQLITE_CORRUPT || error == SQLITE_NOTADB ? PROBLEM_DAMAGED : problem;
}

// SQLite also reports a read that failed as damage, so this believes only what it is told twice.
bool connection_finds_damage(const char *path) {
    for (int look = 0; look < 2; look++) {
        Sql sql;
        Failure unused;
        connection_open(&sql, path, SQLITE_OPEN_READWRITE);
        connection_keep_untouched(&sql, true);
        connection_check(&sql);
        if (connection_close(&sql, "", path, &unused) != PROBLEM_DAMAGED) {
            return false;
        }
    }
    return true;
}

void connection_copy(Sql *sql, const char *path) {
    sql_query(sql, "VACUUM INTO ?1", SQL_VALUES({.text = path}));
    if (!sql->error) {
        Sql copy;
        connection_open(&copy, path, SQLITE_OPEN_READONLY);
        connection_check(&copy);
        sql->error = copy.error;
        sql_close(&copy);
    }
}

void connection_remove_files(const char *path) {
    static const char *const endings[] = {"", "-journal", "-wal", "-shm"};
    for (size_t i = 0; i < sizeof endings / sizeof *endings; i++) {
        char name[PATH_MAX + sizeof "-journal"];
        snprintf(name, sizeof name, "%s%s", path, endings[i]);
        unlink(name);
    }
}
