// Writes a row for each student and a column for each assignment.
#include "server/export/grades.h"

#include "server/export/cell.h"
#include "server/store/marks.h"

#include <inttypes.h>
#include <string.h>

enum {
    COLUMN_ACCOUNT,
    COLUMN_NAME,
    COLUMN_STUDENT_ID,
    COLUMN_EMAIL,
    COLUMN_LOGIN,
    COLUMN_CANVAS_ID,
    COLUMN_SECTION,
    COLUMN_LOGIN_OR_EMAIL,
    COLUMN_CHALLENGE,
    COLUMN_LATE,
    COLUMN_NOTES,
    COLUMN_MARKS, // each after a comma
    COLUMN_TOTAL,
};

enum {
    MAX_KEYS = 4
};

typedef struct {
    const char *heading;
    int keys[MAX_KEYS]; // the columns that follow the name, up to a 0
    CellKind key_kind;
    CellKind title_kind;
    const char *blank; // stands for a missing key or mark
} Layout;

static const Layout layouts[] = {
    [GRADES_PLAIN] =
        {"name,student_id,email", {COLUMN_STUDENT_ID, COLUMN_EMAIL}, CELL_ID, CELL_NAME, ""},
    // For a new grade item, Moodle takes only a dash as no grade. And where the key that it matches
    // by is empty, it gives the row's marks to the student above; at a dash it stops and says so.
    [GRADES_MOODLE] = {"Full name,ID number,Email address,Username",
                       {COLUMN_STUDENT_ID, COLUMN_EMAIL, COLUMN_LOGIN},
                       CELL_KEY,
                       CELL_KEY,
                       "-"},
    // Canvas refuses a file that does not start with these five, in this order.
    [GRADES_CANVAS] = {"Student,ID,SIS User ID,SIS Login ID,Section",
                       {COLUMN_CANVAS_ID, COLUMN_STUDENT_ID, COLUMN_LOGIN_OR_EMAIL, COLUMN_SECTION},
                       CELL_KEY,
                       CELL_KEY,
                       ""},
};

// Canvas would take such a title for one of its own columns, but not in lower case.
static bool canvas_reserves(const char *title) {
    static const char *const parts[] = {"Current Score",  "Current Points", "Current Grade",
                                        "Final Score",    "Final Points",   "Final Grade",
                                        "Override Score", "Override Grade"};
    static const char *const wholes[] = {"Student", "ID", "SIS User ID", "SIS Login ID", "Section"};
    bool reserved = false;
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        reserved |= strstr(title, parts[i]) != NULL;
    }
    for (size_t i = 0; i < sizeof wholes / sizeof *wholes; i++) {
        reserved |= strcmp(title, wholes[i]) == 0;
    }
    return reserved;
}

static void print_headings(Sql *sql, int64_t class_id, GradesFormat format, FILE *out) {
    static const char query[] =
        "SELECT title, lower(title), points FROM assignments WHERE class_id = ?1 ORDER BY id";
    const SqlValue values[] = {{.number = class_id}};
    fprintf(out, SHEET_START "%s", layouts[format].heading);
    for (bool more = sql_query(sql, query, values); more; more = sql_next_row(sql)) {
        bool lowered = format == GRADES_CANVAS && canvas_reserves(sql_text(sql, 0));
        fputc(',', out);
        cell_print(out, sql_text(sql, lowered ? 1 : 0), layouts[format].title_kind);
    }
    fputs(format == GRADES_PLAIN ? ",total,challenge_points,late,notes\r\n" : "\r\n", out);
    if (format == GRADES_CANVAS) {
        fputs("Points Possible,,,,", out);
        for (bool more = sql_query(sql, query, values); more; more = sql_next_row(sql)) {
            fprintf(out, ",%s", sql_text(sql, 2));
        }
        fputs("\r\n", out);
    }
}

static void print_student(const Sql *row, GradesFormat format, FILE *out) {
    const Layout *layout = &layouts[format];
    cell_print(out, sql_text(row, COLUMN_NAME), CELL_NAME);
    for (int i = 0; i < MAX_KEYS && layout->keys[i]; i++) {
        const char *key = sql_text(row, layout->keys[i]);
        fprintf(out, ",%s", key[0] ? "" : layout->blank);
        cell_print(out, key, layout->key_kind);
    }
    fputs(sql_text(row, COLUMN_MARKS), out);
    if (format == GRADES_PLAIN) {
        fprintf(out, ",%" PRId64 ",%" PRId64 ",", sql_number(row, COLUMN_TOTAL),
                sql_number(row, COLUMN_CHALLENGE));
        cell_print(out, sql_text(row, COLUMN_LATE), CELL_NAME);
        fputc(',', out);
        cell_print(out, sql_text(row, COLUMN_NOTES), CELL_NAME);
    }
    fputs("\r\n", out);
}

Problem grades_print(Database *database, int64_t class_id, GradesFormat format, FILE *out) {
    Sql *sql = database_begin_read(database);
    sql_script(sql, "BEGIN"); // so that the headings and the rows see the same assignments
    print_headings(sql, class_id, format, out);
    // A window, unlike GROUP BY, promises the order in which the marks are joined.
    for (bool more = sql_query(
             sql,
             "SELECT DISTINCT members.account_id, name, student_id, email, login, canvas_id,"
             " section, iif(login = '', email, login), awards.points,"
             " group_concat(iif(" MARK_IS_LATE ", title, NULL), '; ') OVER student,"
             " group_concat(title || ': ' || nullif(note, ''), '; ') OVER student,"
             " group_concat(iif(id, ',' || coalesce(" MARK_POINTS ", ?2), ''), '') OVER student,"
             " sum(" MARK_POINTS ") OVER student"
             " FROM members LEFT JOIN awards USING (account_id)"
             " LEFT JOIN assignments USING (class_id)"
             " LEFT JOIN marks ON marks.account_id = members.account_id AND assignment_id = id"
             " WHERE class_id = ?1 WINDOW student AS (PARTITION BY members.account_id ORDER BY id"
             "  ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING)"
             " ORDER BY plain_name(name), 1",
             SQL_VALUES({.number = class_id}, {.text = layouts[format].blank}));
         more; more = sql_next_row(sql)) {
        print_student(sql, format, out);
    }
    sql_script(sql, "COMMIT");
    return database_end_read(database, PROBLEM_NONE);
}
