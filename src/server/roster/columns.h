// Which column of a roster is which: by its heading, or with no headings by what it holds.
#ifndef SERVER_ROSTER_COLUMNS_H
#define SERVER_ROSTER_COLUMNS_H

#include "server/roster/sheet.h"

typedef enum {
    COLUMN_NAME,
    COLUMN_FIRST_NAME,
    COLUMN_LAST_NAME,
    COLUMN_STUDENT_ID,
    COLUMN_BARE_ID, // "ID": Canvas's own number in its files, and elsewhere the student's
    COLUMN_EMAIL,
    COLUMN_LOGIN,
    COLUMN_SECTION,
    COLUMN_KINDS
} ColumnKind;

typedef struct {
    int of[COLUMN_KINDS]; // -1 for a kind that it lacks
    int heading_row;      // or -1
    int known_headings;
    bool is_unclear;
} Columns;

Columns columns_find(const Sheet *sheet);

// COLUMN_KINDS for a text that is no heading.
ColumnKind column_kind(const char *heading);

#endif
