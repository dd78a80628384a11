// Writes a row for each student and a column for each assignment.
#include "server/export/grades.h"

#include "server/export/cell.h"
#include "server/store/marks.h"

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
    COLUMN_UNCONFIRMED,
    COLUMN_MARKS, // each after a comma
    COLUMN_TOTAL,
    COLUMN_CANVAS_NAME,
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

static const Layout plain_layout = {
    "name,student_id,email", {COLUMN_STUDENT_ID, COLUMN_EMAIL}, CELL_ID, CELL_NAME, ""};

// For a new grade item, Moodle takes only a dash as no grade. And where the key that it matches by
// is empty or 0, it gives the row's marks to the student above; at a dash it stops and says so.
static const Layout moodle_layout = {"Full name,ID number,Email address,Username",
                                     {COLUMN_STUDENT_ID, COLUMN_EMAIL, COLUMN_LOGIN},
                                     CELL_KEY,
                                     CELL_KEY,
                                     "-"};

// Canvas refuses a file that does not start with these five, in this order.
static const Layout canvas_layout = {
    "Student,ID,SIS User ID,SIS Login ID,Section",
    {COLUMN_CANVAS_ID, COLUMN_STUDENT_ID, COLUMN_LOGIN_OR_EMAIL, COLUMN_SECTION},
    CELL_KEY,
    CELL_KEY,
    ""};

static const Layout *const layouts[] = {[GRADES_PLAIN] = &plain_layout,
                                        [GRADES_ALL] = &plain_layout,
                                        [GRADES_MOODLE] = &moodle_layout,
                                        [GRADES_MOODLE_POINTS] = &moodle_layout,
                                        [GRADES_CANVAS] = &canvas_layout};

// Every query here starts by naming the table's students and columns, and takes these values:
//   ?1 the class            ?2 its one assignment, or 0    ?3 with what is removed
//   ?4 with earlier work    ?5 with blanks                 ?6 in percent    ?7 a blank's text
#define WITH_TABLE                                                                                 \
    "WITH students AS NOT MATERIALIZED ("                                                          \
    "  SELECT * FROM members WHERE class_id = ?1 AND (?3 OR removal_id IS NULL)),"                 \
    " columns AS MATERIALIZED ("                                                                   \
    "  SELECT id, points, due_ms, origin_id, title || CASE"                                        \
    "    WHEN origin_id THEN ' (from ' || origin_class || ', out of ' || points || ')'"            \
    "    WHEN removal_id THEN ' (removed)' WHEN ?6 THEN ' (%)' ELSE '' END AS title"               \
    "  FROM assignments WHERE class_id = ?1 AND ?2 IN (0, id) AND (?3 OR removal_id IS NULL)"      \
    "  AND (?4 OR origin_id IS NULL) AND (points OR NOT ?6)"                                       \
    "  AND ((?5 AND origin_id IS NULL) OR EXISTS ("                                                \
    "    SELECT 1 FROM marks CROSS JOIN students USING (account_id) WHERE assignment_id = id"      \
    "    AND (tries OR override NOT NULL OR (?5 AND note != ''))))) "

static bool has_blanks(Sql *sql, const SqlValue *values) {
    static const char query[] =
        WITH_TABLE "SELECT count(*) < count(DISTINCT account_id) * count(DISTINCT id)"
                   " FROM columns CROSS JOIN marks ON assignment_id = id"
                   " CROSS JOIN students USING (account_id) WHERE tries OR override NOT NULL";
    return sql_value(sql, query, values);
}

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

// Canvas reads "Quiz (77)" as its own assignment number 77, so that becomes "Quiz [77]".
static void print_canvas_title(const Sql *row, FILE *out) {
    char title[LABEL_SIZE];
    sql_copy_text(row, canvas_reserves(sql_text(row, 0)) ? 1 : 0, title, sizeof title);
    char *bracket = strrchr(title, '(');
    size_t digits = bracket ? strspn(bracket + 1, "0123456789") : 0;
    if (digits > 0 && strcmp(bracket + 1 + digits, ")") == 0) {
        bracket[0] = '[';
        bracket[1 + digits] = ']';
    }
    cell_print(out, title, canvas_layout.title_kind);
}

static void print_headings(Sql *sql, const Layout *layout, const SqlValue *values, FILE *out) {
    static const char query[] = WITH_TABLE
        "SELECT title, lower(title), points FROM columns ORDER BY origin_id NOT NULL, id";
    fprintf(out, SHEET_START "%s", layout->heading);
    for (bool more = sql_query(sql, query, values); more; more = sql_next_row(sql)) {
        fputc(',', out);
        if (layout == &canvas_layout) {
            print_canvas_title(sql, out);
        } else {
            cell_print(out, sql_text(sql, 0), layout->title_kind);
        }
    }
    fputs(layout == &plain_layout ? ",total,challenge_points,late,notes,unconfirmed\r\n" : "\r\n",
          out);
    if (layout == &canvas_layout) {
        fputs("Points Possible,,,,", out);
        for (bool more = sql_query(sql, query, values); more; more = sql_next_row(sql)) {
            fprintf(out, ",%s", sql_text(sql, 2));
        }
        fputs("\r\n", out);
    }
}

static void print_student(const Sql *row, const Layout *layout, FILE *out) {
    cell_print(out, sql_text(row, layout == &canvas_layout ? COLUMN_CANVAS_NAME : COLUMN_NAME),
               CELL_NAME);
    for (int i = 0; i < MAX_KEYS && layout->keys[i]; i++) {
        const char *key = sql_text(row, layout->keys[i]);
        fputc(',', out);
        if (!key[0] || (layout == &moodle_layout && strcmp(key, "0") == 0)) {
            fputs(layout->blank, out);
        } else {
            cell_print(out, key, layout->key_kind);
        }
    }
    fputs(sql_text(row, COLUMN_MARKS), out);
    if (layout == &plain_layout) {
        fprintf(out, ",%s,%s", sql_text(row, COLUMN_TOTAL), sql_text(row, COLUMN_CHALLENGE));
        for (int column = COLUMN_LATE; column <= COLUMN_UNCONFIRMED; column++) {
            fputc(',', out);
            cell_print(out, sql_text(row, column), CELL_NAME);
        }
    }
    fputs("\r\n", out);
}

// Moodle refuses a whole file for one grade over 100.
#define PERCENT ROUNDED("min(100, 100.0 * mark / worth)")
#define TOTAL ROUNDED("total(iif(origin_id IS NULL, mark, 0)) OVER student")

// Canvas matches a row with no identifier by its name, so a namesake's must differ. And it takes
// any row whose name holds "Points Possible" for that row.
#define CANVAS_NAME                                                                                \
    "replace(name, 'Points Possible', 'points possible') || iif("                                  \
    " student_id || email || login || canvas_id = ''"                                              \
    " AND name IN (SELECT name FROM students GROUP BY name HAVING count(*) > 1),"                  \
    " ' #' || account_id, '')"

static void print_students(Sql *sql, const Layout *layout, const SqlValue *values, FILE *out) {
    // A window, unlike GROUP BY, promises the order in which the marks are joined.
    static const char query[] = WITH_TABLE
        ", cells AS (SELECT students.*, id, title, origin_id, points AS worth, note,"
        "  " MARK_IS_LATE " AS is_late,"
        "  override IS NULL AND " MARK_VERDICT " IN ('unconfirmed', 'differs') AS is_unconfirmed,"
        "  " MARK_POINTS " AS mark FROM students LEFT JOIN columns AS assignments"
        "  LEFT JOIN marks ON marks.account_id = students.account_id AND assignment_id = id)"
        " SELECT DISTINCT account_id, name, student_id, email, login, canvas_id,"
        " section, iif(login = '', email, login), coalesce(awards.points, 0),"
        " group_concat(iif(is_late, title, NULL), '; ') OVER student,"
        " group_concat(title || ': ' || nullif(note, ''), '; ') OVER student,"
        " group_concat(iif(is_unconfirmed, title, NULL), '; ') OVER student,"
        " group_concat(iif(id, ',' || CASE WHEN mark IS NULL THEN ?7"
        "  WHEN ?6 THEN " PERCENT " ELSE mark END, ''), '') OVER student,"
        " " TOTAL ", " CANVAS_NAME
        " FROM cells LEFT JOIN awards USING (account_id) WHERE ?5 OR mark NOT NULL"
        " WINDOW student AS (PARTITION BY account_id ORDER BY origin_id NOT NULL, id"
        "  ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING)"
        " ORDER BY plain_name(name), 1";
    for (bool more = sql_query(sql, query, values); more; more = sql_next_row(sql)) {
        print_student(sql, layout, out);
    }
}

Problem grades_print(Database *database, const GradesRequest *request, FILE *out) {
    const Layout *layout = layouts[request->format];
    bool with_blanks = request->allows_blanks || layout == &plain_layout;
    const SqlValue values[] = {{.number = request->class_id},
                               {.number = request->assignment_id},
                               {.number = request->format == GRADES_ALL},
                               {.number = layout == &plain_layout},
                               {.number = with_blanks},
                               {.number = request->format == GRADES_MOODLE},
                               {.text = layout->blank}};
    Sql *sql = database_begin_read(database);
    sql_script(sql, "BEGIN"); // so that every query sees the same marks
    bool is_refused = !with_blanks && has_blanks(sql, values);
    if (!is_refused) {
        print_headings(sql, layout, values, out);
        print_students(sql, layout, values, out);
    }
    sql_script(sql, "COMMIT");
    return database_end_read(database, is_refused ? PROBLEM_MISSING_MARKS : PROBLEM_NONE);
}
