// Runs SQL on one connection. Values are always bound, never pasted into the text.
//
// The first error sticks and turns every later call into nothing, so a caller writes its queries
// one after another and asks once, at the end, whether they all worked.
#ifndef SERVER_STORE_SQL_H
#define SERVER_STORE_SQL_H

#include "server/common/problem.h"

#include <jansson.h>
#include <sqlite3.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    sqlite3 *connection;
    sqlite3_stmt *statement; // the latest query's
    int error;               // a SQLite result code
} Sql;

// Text where `text` is set, and otherwise a number.
typedef struct {
    const char *text;
    int64_t number;
} SqlValue;

// The values of a query's ?1, ?2 and so on, as in SQL_VALUES({.text = name}, {.number = 5}).
#define SQL_VALUES(...) ((const SqlValue[]){__VA_ARGS__})

// Runs one statement and tells whether it gave a row. `values` may be NULL if it takes none.
bool sql_query(Sql *sql, const char *statement, const SqlValue *values);

// Runs a query for one number, which is 0 if it gives no row.
int64_t sql_value(Sql *sql, const char *statement, const SqlValue *values);

// Moves to the query's next row, if there is one.
bool sql_next_row(Sql *sql);

// Runs any number of statements that take no values.
void sql_script(Sql *sql, const char *statements);

// Columns of the current row. NULL reads as 0 or as an empty text.
int64_t sql_number(const Sql *sql, int column);
const char *sql_text(const Sql *sql, int column);
void sql_copy_text(const Sql *sql, int column, char *text, size_t size);

// Reports the error that stuck, if any, and forgets it. An error rolls an open transaction back.
Problem sql_finish(Sql *sql);

void sql_close(Sql *sql);

// ---- rows.c: rows as JSON, for the lists that go to a page as they are

// An array with an object for each row, whose members are named as the columns are. A column
// whose name starts with "is_" or "has_" is true or false.
json_t *sql_rows(Sql *sql, const char *statement, const SqlValue *values);

// Makes that array the member `name` of `object`.
void sql_list(Sql *sql, json_t *object, const char *name, const char *statement,
              const SqlValue *values);

// The first row alone, or null.
json_t *sql_row(Sql *sql, const char *statement, const SqlValue *values);

// Columns of such a row. NULL reads as 0 or as an empty text.
int64_t row_number(const json_t *row, const char *column);
const char *row_text(const json_t *row, const char *column);

#endif
