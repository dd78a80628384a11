// The queries behind a class's medals.
#include "server/store/medals.h"

#include "os/clock.h"

enum {
    DAY_MS = 24 * 60 * 60 * MS_PER_SECOND,
    MOST_LISTED = 100,
};

// No time zone is more than a day from UTC.
static int64_t earliest_date(void) {
    return clock_wall_ms() / DAY_MS - 1;
}

bool medals_date_is_current(int64_t date) {
    int64_t earliest = earliest_date();
    return date >= earliest && date <= earliest + 2;
}

Problem medals_keep(Database *database, ClassMember member, int64_t date, const char *medals) {
    Sql *sql = database_begin_write(database);
    bool kept = sql_query(sql,
                          "UPDATE members SET medals_date = ?3, medals = ?4"
                          " WHERE class_id = ?1 AND account_id = ?2 AND removal_id IS NULL"
                          " AND EXISTS (SELECT 1 FROM classes WHERE id = ?1 AND has_medals"
                          "  AND classes.removal_id IS NULL) RETURNING 1",
                          SQL_VALUES({.number = member.class_id}, {.number = member.account_id},
                                     {.number = date}, {.text = medals}));
    return database_end_write(database, kept ? PROBLEM_NONE : PROBLEM_NOT_YOURS);
}

Problem medals_list(Database *database, int64_t account_id, json_t *classes) {
    Sql *sql = database_begin_read(database);
    for (size_t i = 0; i < json_array_size(classes); i++) {
        json_t *class = json_array_get(classes, i);
        const SqlValue values[] = {
            {.number = row_number(class, "id")}, {.number = account_id}, {.number = MOST_LISTED}};
        if (sql_query(sql, "SELECT 1 FROM classes WHERE id = ?1 AND has_medals", values)) {
            sql_list(sql, class, "medals",
                     "SELECT name, medals_date AS date, medals, account_id = ?2 AS is_own"
                     " FROM enrolled WHERE class_id = ?1 AND medals_date NOT NULL"
                     " ORDER BY is_own DESC, date DESC, medals DESC, name LIMIT ?3",
                     values);
        }
    }
    return database_end_read(database, PROBLEM_NONE);
}

Problem medals_expire(Database *database) {
    const SqlValue values[] = {{.number = earliest_date()}};
    Problem problem =
        database_check(database, "SELECT 1 FROM members WHERE medals_date < ?1", values);
    if (problem) {
        return problem == PROBLEM_NOT_YOURS ? PROBLEM_NONE : problem;
    }
    return database_run(
        database, "UPDATE members SET medals_date = NULL, medals = NULL WHERE medals_date < ?1",
        values);
}
