// Reads a list of students, as a spreadsheet, Moodle or Canvas writes it, or as it is typed.
#ifndef SERVER_ROSTER_ROSTER_H
#define SERVER_ROSTER_ROSTER_H

#include "base/text.h"
#include "server/common/name.h"

enum {
    MAX_CLASS_SIZE = 2000,
    MAX_ROSTER_FAULTS = 20, // that are named
};

typedef enum {
    DETAIL_NAME,
    DETAIL_STUDENT_ID,
    DETAIL_EMAIL,
    DETAIL_LOGIN, // this and the rest are kept only to go back to Moodle or Canvas with the grades
    DETAIL_CANVAS_ID,
    DETAIL_SECTION,
    DETAIL_COUNT
} Detail;

typedef struct {
    int line;
    char details[DETAIL_COUNT][LABEL_SIZE]; // all but the name may be empty
} RosterRow;

typedef enum {
    FAULT_NOT_UTF8,
    FAULT_OPEN_QUOTE,
    FAULT_EMPTY,
    FAULT_TOO_MANY,
    FAULT_COLUMNS,
    FAULT_EXTRA_CELLS,
    FAULT_NO_NAME,
    FAULT_BAD_TEXT,
    FAULT_BAD_EMAIL,
    FAULT_ROUNDED_ID,
    FAULT_ID_TAKEN,
    FAULT_COUNT
} FaultKind;

typedef struct {
    int line;
    FaultKind kind;
    char text[LABEL_SIZE]; // what it is about, if that can be shown
} RosterFault;

// Large: allocate it.
typedef struct {
    RosterRow rows[MAX_CLASS_SIZE];
    int count;
    int heading_line; // what lies above it is a title; 0 if there are no headings
    RosterFault faults[MAX_ROSTER_FAULTS];
    int fault_count;
} Roster;

// For a roster that is all zeros. True if it has no fault.
bool roster_read(Roster *roster, Span text);

void roster_fault(Roster *roster, int line, FaultKind kind, const char *text);

// A stable name, and the cause in plain English.
const char *roster_fault_code(FaultKind kind);
const char *roster_fault_message(FaultKind kind);

#endif
