// Turns a sheet's rows into students, and names those that it cannot.
#include "server/roster/roster.h"

#include "server/roster/columns.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

static const struct {
    const char *code;
    const char *message;
} fault_kinds[FAULT_COUNT] = {
    [FAULT_NOT_UTF8] = {"not_utf8", "this is not UTF-8 text; save the list as \"CSV UTF-8\""},
    [FAULT_OPEN_QUOTE] = {"open_quote", "a quotation mark is never closed"},
    [FAULT_EMPTY] = {"empty", "the list has no students"},
    [FAULT_TOO_MANY] = {"too_many", "a class takes 2000 students"},
    [FAULT_COLUMNS] = {"columns", "cannot tell which column holds the names; put the headings "
                                  "Name, ID and Email above the columns"},
    [FAULT_EXTRA_CELLS] = {"extra_cells", "the row has more cells than there are headings"},
    [FAULT_NO_NAME] = {"no_name", "the name is missing"},
    [FAULT_BAD_TEXT] = {"bad_text", "a cell has over 100 characters, or a control character"},
    [FAULT_BAD_EMAIL] = {"bad_email", "this is not an e-mail address"},
    [FAULT_ROUNDED_ID] = {"rounded_id", "a spreadsheet has rounded this ID; format it as text"},
    [FAULT_ID_TAKEN] = {"id_taken", "the ID is already that of another student"},
};

const char *roster_fault_code(FaultKind kind) {
    return fault_kinds[kind].code;
}

const char *roster_fault_message(FaultKind kind) {
    return fault_kinds[kind].message;
}

void roster_fault(Roster *roster, int line, FaultKind kind, const char *text) {
    if (roster->fault_count < MAX_ROSTER_FAULTS) {
        RosterFault *fault = &roster->faults[roster->fault_count++];
        *fault = (RosterFault){.line = line, .kind = kind};
        if (!label_read(fault->text, sizeof fault->text, text)) {
            fault->text[0] = '\0';
        }
    }
}

// ---- One row

// Its cells by kind, cleaned.
typedef struct {
    char of[COLUMN_KINDS][LABEL_SIZE];
} Cells;

static bool is_canvas(const Columns *columns) {
    return columns->of[COLUMN_BARE_ID] > 0 && columns->of[COLUMN_BARE_ID] <= 2 &&
           columns->of[COLUMN_SECTION] > columns->of[COLUMN_BARE_ID] &&
           columns->of[COLUMN_LOGIN] > columns->of[COLUMN_BARE_ID];
}

// An apostrophe before anything but a letter is there to keep a spreadsheet from converting it.
static const char *unguarded(const char *cell) {
    return cell + (cell[0] == '\'' && cell[1] && !name_starts_with_letter(cell + 1));
}

// A quote that is left open can also run on until the next row's.
static bool has_swallowed_rows(const Sheet *sheet, int row, const Columns *columns) {
    for (ColumnKind kind = 0; kind < COLUMN_KINDS; kind++) {
        const char *cell = sheet_cell(sheet, row, columns->of[kind]);
        if (strpbrk(cell, "\r\n") && strpbrk(cell, "\",;\t")) {
            return true;
        }
    }
    return false;
}

static bool read_cells(const Sheet *sheet, int row, const Columns *columns, Cells *cells) {
    for (ColumnKind kind = 0; kind < COLUMN_KINDS; kind++) {
        const char *cell = unguarded(sheet_cell(sheet, row, columns->of[kind]));
        // A lone dash is how people, and our file for Moodle, write "none".
        if (!label_read(cells->of[kind], LABEL_SIZE, strcmp(cell, "-") == 0 ? "" : cell)) {
            return false;
        }
    }
    return true;
}

// Blank but for other columns, the headings again, or one of the rows that Canvas adds.
static bool is_no_student(const Cells *cells, const Columns *columns) {
    int filled = 0;
    int headings = 0;
    for (ColumnKind kind = 0; kind < COLUMN_KINDS; kind++) {
        filled += cells->of[kind][0] != '\0';
        headings += column_kind(cells->of[kind]) == kind;
    }
    const char *name = cells->of[cells->of[COLUMN_NAME][0] ? COLUMN_NAME : COLUMN_LAST_NAME];
    return (filled > 0 && headings == filled) || strcmp(name, "Points Possible") == 0 ||
           (is_canvas(columns) && (filled == 0 || strcmp(name, "Student, Test") == 0 ||
                                   strcmp(name, "Test Student") == 0));
}

// Beside a first or a last name, a column headed only "Nom" or "Nombre" is the other half.
static bool join_name(char name[LABEL_SIZE], const Cells *cells, const Columns *columns) {
    const char *whole = cells->of[COLUMN_NAME];
    Span given = span_of(cells->of[COLUMN_FIRST_NAME]);
    Span family = span_of(cells->of[COLUMN_LAST_NAME]);
    const char *comma = strchr(whole, ',');
    if (is_canvas(columns) && comma) {
        family = (Span){whole, (size_t)(comma - whole)};
        given = span_of(comma + 1);
    } else if (!given.length || !family.length) {
        const char *half = given.length ? given.start : family.start;
        if (columns->heading_row >= 0 && strlen(whole) > strlen(half) && strchr(whole, ' ') &&
            strstr(whole, half)) {
            given = family = span_of("");
        }
        *(given.length ? &family : &given) = span_of(whole);
    }
    char joined[2 * LABEL_SIZE];
    snprintf(joined, sizeof joined, "%.*s %.*s", (int)given.length, given.start, (int)family.length,
             family.start);
    return label_read(name, LABEL_SIZE, joined);
}

static void copy_details(RosterRow *student, const Cells *cells, const Columns *columns) {
    bool has_own_id = columns->of[COLUMN_STUDENT_ID] >= 0 || is_canvas(columns);
    const char *const details[DETAIL_COUNT] = {
        [DETAIL_STUDENT_ID] = cells->of[has_own_id ? COLUMN_STUDENT_ID : COLUMN_BARE_ID],
        [DETAIL_EMAIL] = cells->of[COLUMN_EMAIL],
        [DETAIL_LOGIN] = cells->of[COLUMN_LOGIN],
        [DETAIL_CANVAS_ID] = is_canvas(columns) ? cells->of[COLUMN_BARE_ID] : "",
        [DETAIL_SECTION] = cells->of[COLUMN_SECTION],
    };
    for (Detail detail = DETAIL_NAME + 1; detail < DETAIL_COUNT; detail++) {
        snprintf(student->details[detail], LABEL_SIZE, "%s", details[detail]);
    }
}

static bool share(const RosterRow *a, const RosterRow *b, Detail detail) {
    return a->details[detail][0] && strcasecmp(a->details[detail], b->details[detail]) == 0;
}

// A name alone may be two students', but with the same ID or address it is one, listed twice.
static void add_unless_repeated(Roster *roster, const RosterRow *student) {
    for (const RosterRow *other = roster->rows; other < roster->rows + roster->count; other++) {
        bool same_id =
            share(student, other, DETAIL_STUDENT_ID) || share(student, other, DETAIL_CANVAS_ID);
        bool same_email = share(student, other, DETAIL_EMAIL) &&
                          !(student->details[DETAIL_STUDENT_ID][0] && !same_id);
        if ((same_id || same_email) && share(student, other, DETAIL_NAME)) {
            return;
        }
        if (same_id) {
            roster_fault(roster, student->line, FAULT_ID_TAKEN, other->details[DETAIL_NAME]);
            return;
        }
    }
    if (roster->count == MAX_CLASS_SIZE) {
        roster_fault(roster, student->line, FAULT_TOO_MANY, "");
    } else {
        roster->rows[roster->count++] = *student;
    }
}

static void check_and_add(Roster *roster, const RosterRow *student) {
    const char *email = student->details[DETAIL_EMAIL];
    const char *id = student->details[DETAIL_STUDENT_ID];
    Name sign_in;
    if (!name_from_label(&sign_in, student->details[DETAIL_NAME], 0)) {
        roster_fault(roster, student->line, FAULT_NO_NAME, id[0] ? id : email);
    } else if (email[0] && (!strchr(email + 1, '@') || strchr(email, ' '))) {
        roster_fault(roster, student->line, FAULT_BAD_EMAIL, email);
    } else if (strcasestr(id, "e+") && !id[strspn(id, "0123456789.,Ee+")]) {
        roster_fault(roster, student->line, FAULT_ROUNDED_ID, id);
    } else {
        add_unless_repeated(roster, student);
    }
}

static void read_row(Roster *roster, const Sheet *sheet, int row, const Columns *columns) {
    RosterRow student = {.line = sheet_line(sheet, row)};
    Cells cells;
    if (strncmp(sheet_cell(sheet, row, 0), "```", strlen("```")) == 0) {
        return; // the fence around a list that was copied from a chat
    }
    if (has_swallowed_rows(sheet, row, columns)) {
        roster_fault(roster, student.line, FAULT_OPEN_QUOTE, "");
    } else if (!read_cells(sheet, row, columns, &cells) ||
               !join_name(student.details[DETAIL_NAME], &cells, columns)) {
        roster_fault(roster, student.line, FAULT_BAD_TEXT, "");
    } else if (columns->heading_row >= 0 &&
               sheet_width(sheet, row) > sheet_width(sheet, columns->heading_row)) {
        roster_fault(roster, student.line, FAULT_EXTRA_CELLS,
                     sheet_cell(sheet, row, sheet_width(sheet, row) - 1));
    } else if (!is_no_student(&cells, columns)) {
        copy_details(&student, &cells, columns);
        check_and_add(roster, &student);
    }
}

// ---- The whole text

static int count_split_rows(const Sheet *sheet) {
    int count = 0;
    for (int row = 0; row < sheet_height(sheet); row++) {
        count += sheet_width(sheet, row) > 1;
    }
    return count;
}

// The delimiter is that which shows the most headings, or with none, splits the most rows. Of
// equals the comma comes last, since names have commas in them.
static Sheet read_best_sheet(Span text, Columns *columns) {
    Sheet best = sheet_read(text, '\t');
    *columns = columns_find(&best);
    for (const char *delimiter = ";,"; *delimiter; delimiter++) {
        Sheet sheet = sheet_read(text, *delimiter);
        Columns found = columns_find(&sheet);
        bool is_better = columns->known_headings || found.known_headings
                             ? found.known_headings > columns->known_headings
                             : count_split_rows(&sheet) > count_split_rows(&best);
        sheet_free(is_better ? &best : &sheet);
        if (is_better) {
            best = sheet;
            *columns = found;
        }
    }
    return best;
}

bool roster_read(Roster *roster, Span text) {
    int bad_line = sheet_bad_line(text);
    if (bad_line) {
        roster_fault(roster, bad_line, FAULT_NOT_UTF8, "");
        return false;
    }
    Columns columns;
    Sheet sheet = read_best_sheet(text, &columns);
    roster->heading_line = columns.heading_row < 0 ? 0 : sheet_line(&sheet, columns.heading_row);
    if (sheet.open_quote_line) {
        roster_fault(roster, sheet.open_quote_line, FAULT_OPEN_QUOTE, "");
    } else if (columns.is_unclear && sheet_height(&sheet) > 0) {
        roster_fault(roster, roster->heading_line ? roster->heading_line : sheet_line(&sheet, 0),
                     FAULT_COLUMNS, "");
    } else {
        for (int row = columns.heading_row + 1;
             row < sheet_height(&sheet) && roster->fault_count < MAX_ROSTER_FAULTS; row++) {
            read_row(roster, &sheet, row, &columns);
        }
    }
    sheet_free(&sheet);
    if (roster->count == 0 && roster->fault_count == 0) {
        roster_fault(roster, 1, FAULT_EMPTY, "");
    }
    return roster->fault_count == 0;
}
