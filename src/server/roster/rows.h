// One row of a roster: the student in it, and whether it is a student's at all.
#ifndef SERVER_ROSTER_ROWS_H
#define SERVER_ROSTER_ROWS_H

#include "server/roster/columns.h"
#include "server/roster/remarks.h"

typedef enum {
    DETAIL_NAME,
    DETAIL_STUDENT_ID,
    DETAIL_EMAIL,
    DETAIL_LOGIN,
    DETAIL_CANVAS_ID,
    DETAIL_SECTION, // kept only to go back to Canvas with the grades
    DETAIL_COUNT
} Detail;

// What the teacher has said of a row.
typedef enum {
    ROW_UNSAID,
    ROW_SKIP,
    ROW_TAKE, // it is a student's
    ROW_NEW,  // of one who has no account yet
    ROW_SAME, // of the one whose account it resembles, or else of `account_id`
} RowChoice;

typedef struct {
    int line;
    char *details[DETAIL_COUNT]; // never NULL, but any may be empty
    RowChoice choice;
    int64_t account_id;
    bool is_taken;
    Remark remark;
} RosterRow;

// Fills in the details, and returns what is wrong with them, if anything is.
Remark row_read(RosterRow *row, const Sheet *sheet, int index, const Columns *columns);
void row_free(RosterRow *row);

// Remarks on those of a sheet's rows that are no student's, or may not be.
void rows_remark(RosterRow *rows, const Sheet *sheet, const Columns *columns);

#endif
