// Reads a list of students, as a spreadsheet, Moodle or Canvas writes it, or as it is typed.
//
// The text becomes a table. Each column gets a kind and each row is taken or left out, by the
// teacher's choice where there is one and otherwise by a guess. A guess that is unsure is a fault,
// and a roster with a fault is not imported.
#ifndef SERVER_ROSTER_ROSTER_H
#define SERVER_ROSTER_ROSTER_H

#include "server/common/name.h"
#include "server/roster/rows.h"

enum {
    MAX_CLASS_SIZE = 2000,
    MAX_ROSTER_FAULTS = 20, // that are named
};

typedef struct {
    int line;
    int column; // from 1, or 0 for the whole line
    Remark kind;
    char text[LABEL_SIZE]; // what it is about, if that can be shown
} RosterFault;

typedef struct {
    Sheet sheet;
    Columns columns;
    RosterRow *rows; // one for each of the sheet's, or none if the text is no table
    int count;
    RosterFault faults[MAX_ROSTER_FAULTS];
    int fault_count;
} Roster;

// Each may be empty.
typedef struct {
    const char *columns; // see columns_choose()
    const char *rows;    // by line, as in "2=skip,3=take,5-9=same,10=new,11=ACCOUNT"
} RosterChoices;

// True if it has no fault. Free it either way.
bool roster_read(Roster *roster, Span text, RosterChoices choices);
void roster_free(Roster *roster);

// Records a fault in a row that was taken.
void roster_refuse_row(Roster *roster, RosterRow *row, Remark kind, const char *text);

// The faults and the table, as docs/reference/http-api.md gives them for teach/import.
json_t *roster_describe_faults(const Roster *roster);
json_t *roster_describe_table(const Roster *roster);

#endif
