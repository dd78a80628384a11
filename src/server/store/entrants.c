// The queries behind a tournament's result.
#include "server/store/entrants.h"

Problem entrants_keep(Database *database, int64_t assignment_id, const char *seed,
                      const json_t *standings) {
    Sql *sql = database_begin_write(database);
    sql_query(sql, "DELETE FROM entrants WHERE assignment_id = ?1",
              SQL_VALUES({.number = assignment_id}));
    for (size_t i = 0; i < json_array_size(standings); i++) {
        SqlValue values[6] = {{.number = assignment_id}, {.text = seed}};
        for (size_t field = 0; field < 4; field++) {
            values[2 + field].number =
                json_integer_value(json_array_get(json_array_get(standings, i), field));
        }
        sql_query(sql,
                  "REPLACE INTO entrants SELECT id, class_id, ?3, ?2, coalesce((SELECT source"
                  "  FROM bots WHERE account_id = ?3 AND assignment_id = ?1 AND number = ?4), ''),"
                  " ?5, ?6 FROM assignments JOIN members USING (class_id)"
                  " WHERE id = ?1 AND account_id = ?3",
                  values);
    }
    return database_end_write(database, PROBLEM_NONE);
}
