// What Ouro has to say about a roster, or about one of its rows.
#ifndef SERVER_ROSTER_REMARKS_H
#define SERVER_ROSTER_REMARKS_H

typedef enum {
    REMARK_NONE,
    // The row is surely no student's, and is left out.
    REMARK_TITLE,
    REMARK_HEADINGS,
    REMARK_SUMMARY,
    REMARK_TEST_STUDENT,
    REMARK_STAFF,
    REMARK_REPEATED,
    REMARK_SKIPPED,
    // It may or may not be a student's, and the teacher has to say.
    REMARK_ODD_NAME,
    REMARK_OTHER_TABLE,
    REMARK_EXTRA_CELLS,
    // It is a student's, but cannot be imported as it is.
    REMARK_NO_NAME,
    REMARK_BAD_TEXT,
    REMARK_BAD_EMAIL,
    REMARK_ROUNDED_ID,
    REMARK_ID_TAKEN,
    REMARK_SAME_NAME,
    REMARK_NO_MATCH,
    // These are about more than a row.
    REMARK_NOT_UTF8,
    REMARK_OPEN_QUOTE,
    REMARK_EMPTY,
    REMARK_TOO_MANY,
    REMARK_TOO_WIDE,
    REMARK_NO_NAME_COLUMN,
    REMARK_UNSURE_COLUMN,
    REMARK_BAD_COLUMNS,
    REMARK_BAD_ROWS,
    REMARK_COUNT,

    REMARK_FIRST_DOUBT = REMARK_ODD_NAME
} Remark;

// A stable name, and the same in plain English.
const char *remark_code(Remark remark);
const char *remark_message(Remark remark);

#endif
