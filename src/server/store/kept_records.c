// The queries behind kept records. A version is the time of the write, so that none is used twice,
// even after a backup has been restored.
#include "server/store/kept_records.h"

#include "os/clock.h"

Problem kept_records_load(Database *database, int64_t account_id, json_t *reply) {
    Sql *sql = database_begin_read(database);
    json_t *row = sql_row(
        sql,
        "SELECT CAST(version AS TEXT) AS version, text FROM kept_records WHERE account_id = ?1",
        SQL_VALUES({.number = account_id}));
    json_object_update_new(reply, row);
    return database_end_read(database, PROBLEM_NONE);
}

Problem kept_records_version(Database *database, int64_t account_id, int64_t *version) {
    *version = sql_value(database_begin_read(database),
                         "SELECT version FROM kept_records WHERE account_id = ?1",
                         SQL_VALUES({.number = account_id}));
    return database_end_read(database, PROBLEM_NONE);
}

Problem kept_records_start(Database *database, int64_t account_id) {
    return database_run(database, "INSERT OR IGNORE INTO kept_records VALUES (?1, ?2, '')",
                        SQL_VALUES({.number = account_id}, {.number = clock_wall_ms()}));
}

Problem kept_records_replace(Database *database, int64_t account_id, int64_t *version,
                             const char *text, bool *stored) {
    const SqlValue values[] = {
        {.number = account_id}, {.number = *version}, {.number = clock_wall_ms()}, {.text = text}};
    Sql *sql = database_begin_write(database);
    *stored = sql_query(sql,
                        "UPDATE kept_records SET version = max(version + 1, ?3), text = ?4"
                        " WHERE account_id = ?1 AND version = ?2 RETURNING 1",
                        values);
    *version = sql_value(sql, "SELECT version FROM kept_records WHERE account_id = ?1", values);
    return database_end_write(database, PROBLEM_NONE);
}

Problem kept_records_drop(Database *database, int64_t account_id) {
    Problem problem = database_run(database, "DELETE FROM kept_records WHERE account_id = ?1",
                                   SQL_VALUES({.number = account_id}));
    database_erase_log(database);
    return problem;
}
