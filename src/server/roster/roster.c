// Chooses how to split the text, applies the teacher's choices, and gathers the faults.
#include "server/roster/roster.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    MAX_ROSTER_LINES = 3 * MAX_CLASS_SIZE, // a meeting's report lists each person several times
    KEY_SIZE = 2 * LABEL_SIZE + 8,
};

static void add_fault(Roster *roster, int line, int column, Remark kind, Span text) {
    if (roster->fault_count < MAX_ROSTER_FAULTS) {
        RosterFault *fault = &roster->faults[roster->fault_count++];
        *fault = (RosterFault){.line = line, .column = column, .kind = kind};
        char typed[LABEL_SIZE];
        snprintf(typed, sizeof typed, "%.*s", (int)text.length, text.start);
        if (!label_read(fault->text, sizeof fault->text, typed)) {
            fault->text[0] = '\0';
        }
    }
}

void roster_refuse_row(Roster *roster, RosterRow *row, Remark kind, const char *text) {
    row->remark = kind;
    add_fault(roster, row->line, 0, kind, span_of(text));
}

// ---- The table

static int count_split_rows(const Sheet *sheet) {
    int count = 0;
    for (int row = 0; row < sheet_height(sheet); row++) {
        count += sheet_width(sheet, row) > 1;
    }
    return count;
}

// The delimiter is that which shows the most headings, or with none, splits the most rows. Of
// equals the comma comes last, since names have commas in them. Returns the delimiter.
static char split_text(Roster *roster, Span text) {
    if (sheet_read_recipients(&roster->sheet, text)) {
        roster->columns = columns_find(&roster->sheet);
        return '>';
    }
    char best = 0;
    for (const char *delimiter = "\t;,"; *delimiter; delimiter++) {
        Sheet sheet = sheet_read(text, *delimiter);
        sheet_split_markers(&sheet);
        Columns columns = columns_find(&sheet);
        bool is_better = columns.known_headings || roster->columns.known_headings
                             ? columns.known_headings > roster->columns.known_headings
                             : count_split_rows(&sheet) > count_split_rows(&roster->sheet);
        if (is_better || !best) {
            sheet_free(&roster->sheet);
            roster->sheet = sheet;
            roster->columns = columns;
            best = *delimiter;
        } else {
            sheet_free(&sheet);
        }
    }
    return best;
}

static bool read_table(Roster *roster, Span text, const char *chosen_columns) {
    int bad_line = sheet_bad_line(text);
    if (bad_line) {
        add_fault(roster, bad_line, 0, REMARK_NOT_UTF8, span_of(""));
        return false;
    }
    char delimiter = split_text(roster, text);
    const Sheet *sheet = &roster->sheet;
    if (sheet->open_quote_line) {
        add_fault(roster, sheet->open_quote_line, 0, REMARK_OPEN_QUOTE, span_of(""));
    } else if (sheet_height(sheet) == 0) {
        add_fault(roster, 1, 0, REMARK_EMPTY, span_of(""));
    } else if (sheet_height(sheet) > MAX_ROSTER_LINES) {
        add_fault(roster, sheet_line(sheet, MAX_CLASS_SIZE), 0, REMARK_TOO_MANY, span_of(""));
    } else if (roster->columns.count > MAX_ROSTER_COLUMNS) {
        add_fault(roster, 0, 0, REMARK_TOO_WIDE, span_of(""));
    }
    if (roster->fault_count > 0) {
        return false;
    }
    if (chosen_columns[0]) {
        Span wrong = columns_choose(&roster->columns, span_of(chosen_columns));
        if (wrong.length > 0) {
            add_fault(roster, 0, 0, REMARK_BAD_COLUMNS, wrong);
        }
    } else {
        bool spaced_commas = delimiter == ',' && memmem(text.start, text.length, ", ", 2);
        columns_guess(&roster->columns, sheet, spaced_commas);
    }
    return true;
}

static void check_columns(Roster *roster) {
    const Columns *columns = &roster->columns;
    int top = columns->heading_row < 0 ? 0 : columns->heading_row;
    int line = sheet_line(&roster->sheet, top);
    for (int column = 0; column < columns->count; column++) {
        if (columns->is_unsure[column]) {
            add_fault(roster, line, column + 1, REMARK_UNSURE_COLUMN,
                      span_of(sheet_cell(&roster->sheet, top, column)));
        }
    }
    if (!columns_have_name(columns) && roster->fault_count == 0) {
        add_fault(roster, line, 0, REMARK_NO_NAME_COLUMN, span_of(""));
    }
}

// ---- The rows

// Takes one choice, such as "5-9=same". False if it is malformed, or names no row.
static bool choose_rows(Roster *roster, Span choice) {
    Span last = span_split(&choice, '=');
    Span first = span_split(&last, '-');
    uint64_t from = 0;
    uint64_t to = 0;
    uint64_t account_id = 0;
    int word = word_index("skip take new same", choice);
    if (!span_number(first, INT_MAX, &from) ||
        !span_number(last.length > 0 ? last : first, INT_MAX, &to) ||
        (word < 0 && !span_number(choice, INT64_MAX, &account_id))) {
        return false;
    }
    bool is_used = false;
    for (RosterRow *row = roster->rows; row < roster->rows + roster->count; row++) {
        if (row->line >= (int)from && row->line <= (int)to) {
            row->choice = word < 0 ? ROW_SAME : (RowChoice)(ROW_SKIP + word);
            row->account_id = (int64_t)account_id;
            is_used = true;
        }
    }
    return is_used;
}

// Gives the earlier row with the same value of that detail, and remembers this one otherwise. An
// address may be a family's, so it counts only together with the name.
static const RosterRow *find_earlier(const Roster *roster, json_t *seen, const RosterRow *row,
                                     Detail detail) {
    char key[KEY_SIZE];
    Text text = text_in(key, sizeof key);
    text_add_number(&text, detail);
    text_add_lower_case(&text, span_of(row->details[detail]));
    text_add_lower_case(&text, span_of(detail == DETAIL_EMAIL ? row->details[DETAIL_NAME] : ""));
    const json_t *earlier = json_object_get(seen, key);
    if (!earlier && row->details[detail][0]) {
        json_object_set_new(seen, key, json_integer(row - roster->rows));
    }
    return earlier ? &roster->rows[json_integer_value(earlier)] : NULL;
}

// A name alone may be two students', but with the same identifier it is one, listed twice.
static void check_repeat(Roster *roster, json_t *seen, RosterRow *row) {
    for (Detail detail = DETAIL_STUDENT_ID; detail <= DETAIL_CANVAS_ID; detail++) {
        const RosterRow *earlier = find_earlier(roster, seen, row, detail);
        if (!earlier || (detail == DETAIL_EMAIL && row->details[DETAIL_STUDENT_ID][0])) {
            continue;
        }
        if (strcasecmp(earlier->details[DETAIL_NAME], row->details[DETAIL_NAME]) == 0) {
            row->is_taken = false;
            row->remark = REMARK_REPEATED;
        } else {
            roster_refuse_row(roster, row, REMARK_ID_TAKEN, earlier->details[DETAIL_NAME]);
        }
        return;
    }
}

// The part of a row that its remark is about.
static const char *text_at_fault(const Roster *roster, int index) {
    const RosterRow *row = &roster->rows[index];
    const char *id = row->details[DETAIL_STUDENT_ID];
    switch (row->remark) {
    case REMARK_EXTRA_CELLS:
        return sheet_cell(&roster->sheet, index, sheet_width(&roster->sheet, index) - 1);
    case REMARK_NO_NAME:
    case REMARK_ROUNDED_ID:
        return id[0] ? id : row->details[DETAIL_EMAIL];
    case REMARK_BAD_EMAIL:
        return row->details[DETAIL_EMAIL];
    default:
        return row->details[DETAIL_NAME];
    }
}

static void check_rows(Roster *roster) {
    json_t *seen = json_object();
    int students = 0;
    for (int i = 0; i < roster->count; i++) {
        RosterRow *row = &roster->rows[i];
        if (row->choice == ROW_SKIP) {
            row->is_taken = false;
            row->remark = REMARK_SKIPPED;
        } else if (row->remark >= REMARK_FIRST_DOUBT) {
            roster_refuse_row(roster, row, row->remark, text_at_fault(roster, i));
        } else if (row->is_taken) {
            check_repeat(roster, seen, row);
        }
        students += row->is_taken;
        if (row->is_taken && students == MAX_CLASS_SIZE + 1) {
            add_fault(roster, row->line, 0, REMARK_TOO_MANY, span_of(""));
        }
    }
    json_decref(seen);
    if (students == 0 && roster->fault_count == 0) {
        add_fault(roster, 1, 0, REMARK_EMPTY, span_of(""));
    }
}

bool roster_read(Roster *roster, Span text, RosterChoices choices) {
    *roster = (Roster){0};
    if (!read_table(roster, text, choices.columns)) {
        return false;
    }
    check_columns(roster);
    roster->rows = calloc((size_t)sheet_height(&roster->sheet), sizeof *roster->rows);
    roster->count = roster->rows ? sheet_height(&roster->sheet) : 0;
    for (int i = 0; i < roster->count; i++) {
        RosterRow *row = &roster->rows[i];
        row->line = sheet_line(&roster->sheet, i);
        row->remark = row_read(row, &roster->sheet, i, &roster->columns);
    }
    for (Span rest = span_of(choices.rows); rest.length > 0;) {
        Span choice = span_trim(span_split(&rest, ','));
        if (!choose_rows(roster, choice)) {
            add_fault(roster, 0, 0, REMARK_BAD_ROWS, choice);
            break;
        }
    }
    // Without the names' column every row would be at fault, which would say nothing more.
    if (roster->count > 0 && columns_have_name(&roster->columns)) {
        rows_remark(roster->rows, &roster->sheet, &roster->columns);
        check_rows(roster);
    }
    return roster->fault_count == 0;
}

void roster_free(Roster *roster) {
    for (int i = 0; i < roster->count; i++) {
        row_free(&roster->rows[i]);
    }
    free(roster->rows);
    sheet_free(&roster->sheet);
}

// ---- As JSON

json_t *roster_describe_faults(const Roster *roster) {
    json_t *faults = json_array();
    for (int i = 0; i < roster->fault_count; i++) {
        const RosterFault *fault = &roster->faults[i];
        json_array_append_new(faults,
                              json_pack("{s:i, s:o*, s:s, s:s}", "line", fault->line, "column",
                                        fault->column ? json_integer(fault->column) : NULL, "cause",
                                        remark_code(fault->kind), "text", fault->text));
    }
    return faults;
}

json_t *roster_describe_table(const Roster *roster) {
    json_t *columns = json_array();
    for (int i = 0; i < roster->columns.count && roster->count > 0; i++) {
        Span kind = word_at(COLUMN_KIND_WORDS, (int)roster->columns.kinds[i]);
        json_array_append_new(columns, json_pack("{s:s%, s:b}", "kind", kind.start, kind.length,
                                                 "is_unsure", roster->columns.is_unsure[i]));
    }
    json_t *lines = json_array();
    for (int i = 0; i < roster->count; i++) {
        const RosterRow *row = &roster->rows[i];
        json_t *cells = json_copy(json_array_get(roster->sheet.rows, (size_t)i));
        json_array_remove(cells, 0);
        json_array_append_new(lines, json_pack("{s:i, s:o, s:b, s:s, s:s}", "line", row->line,
                                               "cells", cells, "is_taken", row->is_taken, "name",
                                               row->details[DETAIL_NAME], "remark",
                                               remark_code(row->remark)));
    }
    return json_pack("{s:o, s:o}", "columns", columns, "lines", lines);
}
