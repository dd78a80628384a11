// Migrations, and the errors of a real SQLite database.
#include "server/store/schema.h"
#include "support/test.h"

#include <string.h>

static const char *const scripts[] = {
    "CREATE TABLE notes (text); INSERT INTO notes VALUES ('first');",
    "ALTER TABLE notes ADD COLUMN stars DEFAULT 3;",
    "UPDATE notes SET stars = stars + 1;",
    "DELETE FROM notes; this is not SQL;",
};

static Sql sql;
static Failure failure;

static int open_database(void **state) {
    (void)state;
    sql = (Sql){0};
    return sqlite3_open(":memory:", &sql.connection);
}

static int close_database(void **state) {
    (void)state;
    sql_close(&sql);
    return 0;
}

static bool migrate_to(int version) {
    return schema_migrate(&sql, &(Schema){scripts, version, NULL}, &failure);
}

static int64_t ask(const char *question) {
    assert_true(sql_query(&sql, question, NULL));
    return sql_number(&sql, 0);
}

static void each_missing_script_runs_once(void **state) {
    (void)state;
    assert_true(migrate_to(1));
    assert_true(migrate_to(3));
    assert_true(migrate_to(3));
    assert_int_equal(ask("PRAGMA user_version"), 3);
    assert_int_equal(ask("SELECT sum(stars) FROM notes WHERE text = 'first'"), 4);
}

static void a_failing_script_undoes_the_whole_migration(void **state) {
    (void)state;
    assert_true(migrate_to(1));
    assert_false(migrate_to(4));
    assert_non_null(strstr(failure.text, "syntax error"));
    assert_int_equal(ask("PRAGMA user_version"), 1);
    assert_int_equal(ask("SELECT count(*) FROM notes"), 1);
    assert_true(migrate_to(3));
}

static void a_newer_database_is_refused(void **state) {
    (void)state;
    assert_true(migrate_to(3));
    assert_false(migrate_to(2));
    assert_non_null(strstr(failure.text, "newer"));
    assert_int_equal(ask("PRAGMA user_version"), 3);
}

static void a_full_database_is_named_and_saves_nothing(void **state) {
    (void)state;
    assert_true(migrate_to(1));
    sql_script(&sql, "PRAGMA max_page_count = 2; BEGIN; INSERT INTO notes VALUES ('small')");
    sql_query(&sql, "INSERT INTO notes VALUES (zeroblob(?1))", SQL_VALUES({.number = 100000}));
    sql_script(&sql, "COMMIT");
    assert_int_equal(sql_finish(&sql), PROBLEM_DISK_FULL);
    assert_int_equal(ask("SELECT count(*) FROM notes"), 1);
}

#define WITH_DATABASE(test) cmocka_unit_test_setup_teardown(test, open_database, close_database)

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_DATABASE(each_missing_script_runs_once),
        WITH_DATABASE(a_failing_script_undoes_the_whole_migration),
        WITH_DATABASE(a_newer_database_is_refused),
        WITH_DATABASE(a_full_database_is_named_and_saves_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
