// Prints every student with their points.
#include "server/export/points_list.h"

#include "server/export/cell.h"
#include "server/store/accounts.h"

enum {
    COLUMN_NAME,
    COLUMN_POINTS,
    COLUMN_SIGNED_UP,
    COLUMN_WON,
};

static Problem print_rows(Database *database, FILE *out, void (*print_row)(const Sql *, FILE *)) {
    Sql *sql = database_begin_read(database);
    for (bool more = sql_query(sql,
                               "SELECT name, coalesce(points, 0),"
                               " datetime(created_ms / 1000, 'unixepoch'),"
                               " datetime(earned_ms / 1000, 'unixepoch')"
                               " FROM accounts LEFT JOIN awards ON account_id = id"
                               " WHERE NOT is_teacher AND " ACCOUNT_IS_ACTIVE " ORDER BY name_key",
                               NULL);
         more; more = sql_next_row(sql)) {
        print_row(sql, out);
    }
    return database_end_read(database, PROBLEM_NONE);
}

// The name comes last, where neither its width nor its direction can disturb the columns.
static void print_table_line(FILE *out, const char *points, const char *signed_up, const char *won,
                             const char *name) {
    fprintf(out, "%6s  %-19s  %-19s  %s\n", points, signed_up, won[0] ? won : "-", name);
}

static void print_table_row(const Sql *row, FILE *out) {
    print_table_line(out, sql_text(row, COLUMN_POINTS), sql_text(row, COLUMN_SIGNED_UP),
                     sql_text(row, COLUMN_WON), sql_text(row, COLUMN_NAME));
}

Problem points_list_print_table(Database *database, FILE *out) {
    print_table_line(out, "points", "signed up (UTC)", "won (UTC)", "name");
    return print_rows(database, out, print_table_row);
}

static void print_csv_row(const Sql *row, FILE *out) {
    cell_print(out, sql_text(row, COLUMN_NAME), CELL_NAME);
    fprintf(out, ",%s,%s,%s\r\n", sql_text(row, COLUMN_POINTS), sql_text(row, COLUMN_SIGNED_UP),
            sql_text(row, COLUMN_WON));
}

Problem points_list_print_csv(Database *database, FILE *out) {
    fputs(SHEET_START "name,points,signed_up_utc,won_utc\r\n", out);
    return print_rows(database, out, print_csv_row);
}
