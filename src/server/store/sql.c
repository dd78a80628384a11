// Binds values, steps through rows and keeps the first error.
#include "server/store/sql.h"

#include <assert.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>

static void end_query(Sql *sql) {
    sqlite3_reset(sql->statement);
    sql->statement = NULL;
}

// Unless a plain write found the disk full, SQLite calls it an I/O error: only errno tells.
static int explained(int result) {
    bool from_system = result == SQLITE_IOERR || result == SQLITE_CANTOPEN;
    bool no_room = errno == ENOSPC || errno == EDQUOT || errno == EFBIG;
    return from_system && no_room ? SQLITE_FULL : result;
}

// Compiling a statement takes longer than running it, so the connection keeps each for next time.
static int prepare(Sql *sql, const char *statement) {
    while ((sql->statement = sqlite3_next_stmt(sql->connection, sql->statement))) {
        if (strcmp(sqlite3_sql(sql->statement), statement) == 0) {
            return SQLITE_OK;
        }
    }
    errno = 0;
    return explained(sqlite3_prepare_v2(sql->connection, statement, -1, &sql->statement, NULL));
}

static int bind_value(sqlite3_stmt *statement, int position, SqlValue value) {
    return value.text ? sqlite3_bind_text(statement, position, value.text, -1, SQLITE_TRANSIENT)
                      : sqlite3_bind_int64(statement, position, value.number);
}

bool sql_query(Sql *sql, const char *statement, const SqlValue *values) {
    end_query(sql);
    if (!sql->error) {
        sql->error = prepare(sql, statement);
    }
    int count = values ? sqlite3_bind_parameter_count(sql->statement) : 0;
    for (int i = 0; i < count && !sql->error; i++) {
        sql->error = bind_value(sql->statement, i + 1, values[i]);
    }
    return sql_next_row(sql);
}

int64_t sql_value(Sql *sql, const char *statement, const SqlValue *values) {
    return sql_query(sql, statement, values) ? sql_number(sql, 0) : 0;
}

bool sql_next_row(Sql *sql) {
    if (sql->error) {
        return false;
    }
    errno = 0;
    int result = explained(sqlite3_step(sql->statement));
    if (result != SQLITE_ROW && result != SQLITE_DONE) {
        sql->error = result;
    }
    return result == SQLITE_ROW;
}

void sql_script(Sql *sql, const char *statements) {
    end_query(sql);
    if (!sql->error) {
        errno = 0;
        sql->error = explained(sqlite3_exec(sql->connection, statements, NULL, NULL, NULL));
    }
}

int64_t sql_number(const Sql *sql, int column) {
    return sqlite3_column_int64(sql->statement, column);
}

const char *sql_text(const Sql *sql, int column) {
    const unsigned char *text = sqlite3_column_text(sql->statement, column);
    return text ? (const char *)text : "";
}

void sql_copy_text(const Sql *sql, int column, char *text, size_t size) {
    assert(strlen(sql_text(sql, column)) < size);
    snprintf(text, size, "%s", sql_text(sql, column));
}

static Problem problem_of(int error) {
    switch (error) {
    case SQLITE_OK:
        return PROBLEM_NONE;
    case SQLITE_BUSY:
    case SQLITE_LOCKED:
        return PROBLEM_DATABASE_LOCKED;
    case SQLITE_FULL:
        return PROBLEM_DISK_FULL;
    case SQLITE_NOMEM:
        return PROBLEM_BUSY;
    default:
        return PROBLEM_STORAGE_FAILED;
    }
}

Problem sql_finish(Sql *sql) {
    end_query(sql);
    if (sql->error && !sqlite3_get_autocommit(sql->connection)) {
        sqlite3_exec(sql->connection, "ROLLBACK", NULL, NULL, NULL);
    }
    Problem problem = problem_of(sql->error);
    sql->error = SQLITE_OK;
    return problem;
}

void sql_close(Sql *sql) {
    while (sql->connection && (sql->statement = sqlite3_next_stmt(sql->connection, NULL))) {
        sqlite3_finalize(sql->statement);
    }
    sqlite3_close(sql->connection);
}
