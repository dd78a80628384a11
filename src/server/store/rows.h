// A query's rows as JSON, for the lists that go to a page as they are.
#ifndef SERVER_STORE_ROWS_H
#define SERVER_STORE_ROWS_H

#include "server/store/sql.h"

#include <jansson.h>

// An array with an object for each row, whose members are named as the columns are. A column
// whose name starts with "is_" or "has_" is true or false.
json_t *sql_rows(Sql *sql, const char *statement, const SqlValue *values);

// The first row alone, or null.
json_t *sql_row(Sql *sql, const char *statement, const SqlValue *values);

// Columns of such a row. NULL reads as 0 or as an empty text.
int64_t row_number(const json_t *row, const char *column);
const char *row_text(const json_t *row, const char *column);

#endif
