// Turns SQLite's values into Jansson's.
#include "server/store/sql.h"

#include <string.h>

static bool names_a_truth(const char *name) {
    return strncmp(name, "is_", strlen("is_")) == 0 || strncmp(name, "has_", strlen("has_")) == 0;
}

static json_t *value_of(const Sql *row, int column, const char *name) {
    if (names_a_truth(name)) {
        return json_boolean(sql_number(row, column));
    }
    switch (sqlite3_column_type(row->statement, column)) {
    case SQLITE_NULL:
        return json_null();
    case SQLITE_INTEGER:
        return json_integer(sql_number(row, column));
    case SQLITE_FLOAT:
        return json_real(sqlite3_column_double(row->statement, column));
    default:
        return json_string(sql_text(row, column));
    }
}

static json_t *object_of(const Sql *row) {
    json_t *object = json_object();
    for (int column = 0; column < sqlite3_column_count(row->statement); column++) {
        const char *name = sqlite3_column_name(row->statement, column);
        json_object_set_new(object, name, value_of(row, column, name));
    }
    return object;
}

json_t *sql_rows(Sql *sql, const char *statement, const SqlValue *values) {
    json_t *rows = json_array();
    for (bool more = sql_query(sql, statement, values); more; more = sql_next_row(sql)) {
        json_array_append_new(rows, object_of(sql));
    }
    return rows;
}

void sql_list(Sql *sql, json_t *object, const char *name, const char *statement,
              const SqlValue *values) {
    json_object_set_new(object, name, sql_rows(sql, statement, values));
}

json_t *sql_row(Sql *sql, const char *statement, const SqlValue *values) {
    return sql_query(sql, statement, values) ? object_of(sql) : json_null();
}

int64_t row_number(const json_t *row, const char *column) {
    return json_integer_value(json_object_get(row, column));
}

const char *row_text(const json_t *row, const char *column) {
    const char *text = json_string_value(json_object_get(row, column));
    return text ? text : "";
}
