// What each column of a roster holds: the teacher's choice, or until then a guess.
#ifndef SERVER_ROSTER_COLUMNS_H
#define SERVER_ROSTER_COLUMNS_H

#include "server/roster/sheet.h"

enum {
    MAX_ROSTER_COLUMNS = 500
};

// Several columns may hold first or last names, and are then joined. Of the other kinds there is
// one at most.
typedef enum {
    COLUMN_IGNORED,
    COLUMN_NAME,
    COLUMN_LAST_FIRST, // "Lovelace, Ada"
    COLUMN_FIRST_NAME,
    COLUMN_LAST_NAME,
    COLUMN_STUDENT_ID,
    COLUMN_EMAIL,
    COLUMN_LOGIN,
    COLUMN_CANVAS_ID,
    COLUMN_SECTION,
} ColumnKind;

// What a teacher calls them, in the same order.
#define COLUMN_KIND_WORDS "ignore name last-first first last id email login canvas-id section"

typedef struct {
    int count;
    ColumnKind kinds[MAX_ROSTER_COLUMNS];
    bool is_unsure[MAX_ROSTER_COLUMNS];
    int heading_row; // or -1
    int known_headings;
    int role_column; // which tells the staff from the students, or -1
} Columns;

// How many of a row's cells are known headings.
int count_headings(const Sheet *sheet, int row);

// Finds the row of headings, if there is one. The kinds are left to one of the next two.
Columns columns_find(const Sheet *sheet);

// With `spaced_commas`, two columns with no headings are read as in "Lovelace, Ada".
void columns_guess(Columns *columns, const Sheet *sheet, bool spaced_commas);

// Takes kinds such as "ignore,last,first,id"; the columns after those are ignored. Returns the
// word that cannot be taken, or an empty span.
Span columns_choose(Columns *columns, Span words);

// The first column of that kind, or -1.
int column_of(const Columns *columns, ColumnKind kind);

bool columns_have_name(const Columns *columns);

#endif
