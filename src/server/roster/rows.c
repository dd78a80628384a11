// Exports put titles, dates, totals and test accounts among the students. A row is left out
// unasked only if it is surely one of those; any other row that looks unlike the rest is a doubt.
#include "server/roster/rows.h"

#include "server/common/name.h"
#include "server/roster/words.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    SECTION_SIZE = 20 * LABEL_SIZE, // Canvas joins the names of all a student's sections
    CANVAS_TEST_LOGIN_LENGTH = 40,  // hexadecimal digits
    MAX_PLAIN_TITLES = 2,           // rows that are as wide as the headings below them
    MIN_PATTERN_ROWS = 4,
};

// ---- Reading a row

static const char *cell_of(const Sheet *sheet, int row, int column) {
    const char *cell = sheet_cell(sheet, row, column);
    // An apostrophe before anything but a letter keeps a spreadsheet from converting it.
    cell += cell[0] == '\'' && cell[1] && !name_starts_with_letter(cell + 1);
    // This is how people, spreadsheets and our file for Moodle write "none".
    return word_index("- n/a #n/a", span_of(cell)) >= 0 ? "" : cell;
}

// A spreadsheet that takes an ID for a number saves it as 1.2E+11, 1007.0 or 1,007.
static bool is_reformatted(const char *id) {
    const char *point = strrchr(id, '.');
    return !id[strspn(id, "0123456789.,Ee+")] &&
           (strpbrk(id, ",+") ||
            (point && (strcmp(point, ".0") == 0 || strcmp(point, ".00") == 0)));
}

static void add_columns(Text *text, const Sheet *sheet, int row, const Columns *columns,
                        ColumnKind kind) {
    for (int column = 0; column < columns->count; column++) {
        if (columns->kinds[column] == kind) {
            Span rest = span_of(cell_of(sheet, row, column));
            Span family = kind == COLUMN_LAST_FIRST ? span_split(&rest, ',') : span_of("");
            text_add_span(text, rest);
            text_add_char(text, ' ');
            text_add_span(text, family);
        }
    }
}

static bool read_detail(RosterRow *row, Detail detail, const Sheet *sheet, int index,
                        const Columns *columns) {
    static const ColumnKind kinds[DETAIL_COUNT] = {
        [DETAIL_NAME] = COLUMN_NAME,           [DETAIL_STUDENT_ID] = COLUMN_STUDENT_ID,
        [DETAIL_EMAIL] = COLUMN_EMAIL,         [DETAIL_LOGIN] = COLUMN_LOGIN,
        [DETAIL_CANVAS_ID] = COLUMN_CANVAS_ID, [DETAIL_SECTION] = COLUMN_SECTION,
    };
    char joined[SECTION_SIZE];
    Text text = text_in(joined, sizeof joined);
    if (detail == DETAIL_NAME) {
        add_columns(&text, sheet, index, columns, COLUMN_FIRST_NAME);
        add_columns(&text, sheet, index, columns, COLUMN_LAST_FIRST);
    }
    add_columns(&text, sheet, index, columns, kinds[detail]);
    if (detail == DETAIL_NAME) {
        add_columns(&text, sheet, index, columns, COLUMN_LAST_NAME);
    }
    char label[SECTION_SIZE];
    bool is_sound = !text.overflowed &&
                    label_read(label, detail == DETAIL_SECTION ? SECTION_SIZE : LABEL_SIZE, joined);
    row->details[detail] = strdup(is_sound ? label : "");
    return is_sound;
}

// A quote that is left open can also run on until the next row's.
static bool has_swallowed_rows(const Sheet *sheet, int row, const Columns *columns) {
    for (int column = 0; column < columns->count; column++) {
        const char *cell = sheet_cell(sheet, row, column);
        if (columns->kinds[column] != COLUMN_IGNORED && strpbrk(cell, "\r\n") &&
            strpbrk(cell, "\",;\t")) {
            return true;
        }
    }
    return false;
}

Remark row_read(RosterRow *row, const Sheet *sheet, int index, const Columns *columns) {
    bool is_sound = true;
    for (Detail detail = 0; detail < DETAIL_COUNT; detail++) {
        is_sound &= read_detail(row, detail, sheet, index, columns);
    }
    const char *email = row->details[DETAIL_EMAIL];
    const char *id = row->details[DETAIL_STUDENT_ID];
    Name sign_in;
    if (has_swallowed_rows(sheet, index, columns)) {
        return REMARK_OPEN_QUOTE;
    }
    if (!is_sound) {
        return REMARK_BAD_TEXT;
    }
    if (!name_from_label(&sign_in, row->details[DETAIL_NAME], 0)) {
        return REMARK_NO_NAME;
    }
    if (email[0] && (!strchr(email + 1, '@') || strchr(email, ' '))) {
        return REMARK_BAD_EMAIL;
    }
    return is_reformatted(id) ? REMARK_ROUNDED_ID : REMARK_NONE;
}

void row_free(RosterRow *row) {
    for (Detail detail = 0; detail < DETAIL_COUNT; detail++) {
        free(row->details[detail]);
    }
}

// ---- Telling students from other rows

// What the rows above this one were like, and what most of them are like.
typedef struct {
    const Sheet *sheet;
    const Columns *columns;
    int students; // rows below the headings
    int phrases;  // names of several words
    int odd_names;
    int identified;
    int wide_titles;
    bool in_other_table;
    json_t *names; // as keys
} Pattern;

static bool is_identified(const RosterRow *row) {
    return has_digit(row->details[DETAIL_STUDENT_ID]) || strchr(row->details[DETAIL_EMAIL], '@') ||
           has_digit(row->details[DETAIL_CANVAS_ID]);
}

static bool is_odd(const char *name) {
    return has_digit(name) || strpbrk(name, "@:");
}

static bool is_test_student(const RosterRow *row) {
    const char *login = row->details[DETAIL_LOGIN];
    return row->details[DETAIL_CANVAS_ID][0] && !row->details[DETAIL_STUDENT_ID][0] &&
           (strspn(login, "0123456789abcdef") == CANVAS_TEST_LOGIN_LENGTH ||
            strcmp(row->details[DETAIL_NAME], "Test Student") == 0);
}

static bool repeats_headings(const Pattern *pattern, int index) {
    int heading_row = pattern->columns->heading_row;
    bool is_same = heading_row >= 0;
    for (int column = 0; column < pattern->columns->count && is_same; column++) {
        is_same = strcasecmp(sheet_cell(pattern->sheet, index, column),
                             sheet_cell(pattern->sheet, heading_row, column)) == 0;
    }
    return is_same;
}

static bool starts_other_table(const Pattern *pattern, int index) {
    return index < sheet_height(pattern->sheet) && !repeats_headings(pattern, index) &&
           heading_of(sheet_cell(pattern->sheet, index, 0)) != HEADING_UNKNOWN &&
           count_headings(pattern->sheet, index) > 1;
}

static bool is_unlike_the_rest(const Pattern *pattern, const RosterRow *row, int index) {
    const char *name = row->details[DETAIL_NAME];
    if (is_identified(row) || !name[0]) {
        return false;
    }
    bool others_are_identified = 2 * pattern->identified >= pattern->students;
    bool is_lone_word = !strchr(name, ' ') && pattern->phrases == pattern->students - 1;
    bool may_be_heading = index == 0 && pattern->students >= MIN_PATTERN_ROWS;
    bool lacks_half = column_of(pattern->columns, COLUMN_LAST_NAME) >= 0 && !strchr(name, ' ');
    return (is_odd(name) && 2 * pattern->odd_names <= pattern->students) ||
           (is_lone_word && may_be_heading) ||
           (others_are_identified && (lacks_half || (index == 0 && pattern->students > 2)));
}

static Remark remark_above_headings(const Pattern *pattern, const RosterRow *row, int index) {
    const Sheet *sheet = pattern->sheet;
    bool is_wide = sheet_width(sheet, index) == sheet_width(sheet, pattern->columns->heading_row);
    bool may_be_student = strchr(row->details[DETAIL_EMAIL], '@') ||
                          (is_wide && pattern->wide_titles > MAX_PLAIN_TITLES);
    return may_be_student ? REMARK_OTHER_TABLE : REMARK_TITLE;
}

static Remark remark_below_headings(Pattern *pattern, const RosterRow *row, int index) {
    const Sheet *sheet = pattern->sheet;
    const Columns *columns = pattern->columns;
    const char *name = row->details[DETAIL_NAME];
    const char *first = sheet_cell(sheet, index, 0);
    if (repeats_headings(pattern, index) || starts_other_table(pattern, index)) {
        pattern->in_other_table = !repeats_headings(pattern, index);
        return REMARK_HEADINGS;
    }
    bool is_fence = strncmp(first, "```", strlen("```")) == 0; // of a list copied from a chat
    bool is_lone_cell = sheet_width(sheet, index) == 1;
    if (is_fence || (is_lone_cell && is_odd(first) && starts_other_table(pattern, index + 1))) {
        return REMARK_TITLE;
    }
    if (pattern->in_other_table) {
        return json_object_get(pattern->names, name) ? REMARK_REPEATED : REMARK_OTHER_TABLE;
    }
    json_object_set_new(pattern->names, name, json_true());
    bool is_canvas = column_of(columns, COLUMN_CANVAS_ID) >= 0;
    if ((is_canvas && !is_identified(row)) ||
        (!row->details[DETAIL_EMAIL][0] && (is_summary_word(name) || is_summary_word(first)) &&
         (!is_identified(row) || is_summary_word(name) || !name[0]))) {
        return REMARK_SUMMARY;
    }
    if (is_test_student(row)) {
        return REMARK_TEST_STUDENT;
    }
    if (is_staff_word(sheet_cell(sheet, index, columns->role_column))) {
        return REMARK_STAFF;
    }
    if (columns->heading_row >= 0 &&
        sheet_width(sheet, index) > sheet_width(sheet, columns->heading_row)) {
        return REMARK_EXTRA_CELLS;
    }
    return is_unlike_the_rest(pattern, row, index) ? REMARK_ODD_NAME : REMARK_NONE;
}

void rows_remark(RosterRow *rows, const Sheet *sheet, const Columns *columns) {
    Pattern pattern = {.sheet = sheet, .columns = columns, .names = json_object()};
    for (int i = 0; i < sheet_height(sheet); i++) {
        if (i > columns->heading_row) {
            pattern.students++;
            pattern.phrases += strchr(rows[i].details[DETAIL_NAME], ' ') != NULL;
            pattern.odd_names += is_odd(rows[i].details[DETAIL_NAME]);
            pattern.identified += is_identified(&rows[i]);
        } else if (i < columns->heading_row) {
            pattern.wide_titles +=
                sheet_width(sheet, i) == sheet_width(sheet, columns->heading_row);
        }
    }
    for (int i = 0; i < sheet_height(sheet); i++) {
        Remark remark = i < columns->heading_row ? remark_above_headings(&pattern, &rows[i], i)
                                                 : remark_below_headings(&pattern, &rows[i], i);
        bool is_taken_anyway = rows[i].choice > ROW_SKIP;
        if (remark && !is_taken_anyway) {
            rows[i].remark = remark;
        }
        rows[i].is_taken = is_taken_anyway || !remark;
    }
    json_decref(pattern.names);
}
