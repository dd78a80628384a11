// A column is told by its heading, and where that is missing or unknown, by what it holds. The
// guess is marked as unsure wherever a wrong one would lose a name's part or an identifier.
#include "server/roster/columns.h"

#include "server/roster/words.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_TITLE_ROWS = 20,
    MIN_LONG_ID = 4, // characters; anything shorter may be a mark
};

int column_of(const Columns *columns, ColumnKind kind) {
    for (int column = 0; column < columns->count; column++) {
        if (columns->kinds[column] == kind) {
            return column;
        }
    }
    return -1;
}

static bool has(const Columns *columns, ColumnKind kind) {
    return column_of(columns, kind) >= 0;
}

bool columns_have_name(const Columns *columns) {
    return has(columns, COLUMN_NAME) || has(columns, COLUMN_LAST_FIRST) ||
           has(columns, COLUMN_FIRST_NAME) || has(columns, COLUMN_LAST_NAME);
}

// ---- Headings

int count_headings(const Sheet *sheet, int row) {
    int count = 0;
    Heading last = HEADING_UNKNOWN;
    for (int column = 0; column < sheet_width(sheet, row) && column < MAX_ROSTER_COLUMNS;
         column++) {
        Heading heading = heading_of(sheet_cell(sheet, row, column));
        if (heading != HEADING_UNKNOWN) {
            last = heading;
            count++;
        }
    }
    // On its own, "Last" or "Class" is more likely someone's name, or a part of a title.
    bool is_doubtful = last >= HEADING_ROLE || (row > 0 && last > HEADING_LAST_FIRST);
    return count == 1 && is_doubtful ? 0 : count;
}

Columns columns_find(const Sheet *sheet) {
    Columns columns = {.count = sheet_columns(sheet), .heading_row = -1, .role_column = -1};
    for (int row = 0; row < sheet_height(sheet) && row <= MAX_TITLE_ROWS; row++) {
        int count = count_headings(sheet, row);
        // A title such as "Students" reads as a heading too, so the widest of equals wins.
        bool is_wider = count > 0 && count == columns.known_headings &&
                        sheet_width(sheet, columns.heading_row) == 1 && sheet_width(sheet, row) > 1;
        if (count > columns.known_headings || is_wider) {
            columns.known_headings = count;
            columns.heading_row = row;
        }
    }
    for (int column = 0; column < columns.count && column < MAX_ROSTER_COLUMNS; column++) {
        if (heading_of(sheet_cell(sheet, columns.heading_row, column)) == HEADING_ROLE) {
            columns.role_column = column;
        }
    }
    return columns;
}

// Whether every cell of one column holds the words of another's, and more.
static bool contains_column(const Sheet *sheet, const Columns *columns, int whole, int part) {
    for (int row = columns->heading_row + 1; row < sheet_height(sheet); row++) {
        const char *name = sheet_cell(sheet, row, whole);
        Span rest = span_of(sheet_cell(sheet, row, part));
        if (rest.length >= strlen(name) && rest.length > 0) {
            return false;
        }
        while (rest.length > 0) {
            if (word_index(name, span_split(&rest, ' ')) < 0) {
                return false;
            }
        }
    }
    return true;
}

// Beside a first or a last name, "Nom" or "Nombre" is the other half, unless it has both.
static void settle_names(Columns *columns, const Sheet *sheet) {
    int name = column_of(columns, COLUMN_NAME);
    int first = column_of(columns, COLUMN_FIRST_NAME);
    int last = column_of(columns, COLUMN_LAST_NAME);
    int half = first >= 0 ? first : last;
    if (name < 0 || half < 0) {
        return;
    }
    if (first >= 0 && last >= 0 && !contains_column(sheet, columns, name, last) && name < first) {
        columns->kinds[name] = COLUMN_FIRST_NAME; // and the other is a middle name
    } else if (first >= 0 && last >= 0) {
        columns->kinds[name] = COLUMN_IGNORED;
    } else if (contains_column(sheet, columns, name, half)) {
        columns->kinds[half] = COLUMN_IGNORED;
    } else {
        columns->kinds[name] = half == first ? COLUMN_LAST_NAME : COLUMN_FIRST_NAME;
    }
}

// Canvas starts with the name, its own number as "ID", and then a login and a section.
static void settle_bare_id(Columns *columns, int bare) {
    bool is_canvas = bare > 0 && bare <= 2 && column_of(columns, COLUMN_LOGIN) > bare &&
                     column_of(columns, COLUMN_SECTION) > bare;
    if (is_canvas) {
        columns->kinds[bare] = COLUMN_CANVAS_ID;
        if (columns->kinds[0] == COLUMN_NAME) {
            columns->kinds[0] = COLUMN_LAST_FIRST;
        }
    } else if (bare >= 0 && !has(columns, COLUMN_STUDENT_ID)) {
        columns->kinds[bare] = COLUMN_STUDENT_ID;
    }
}

static void read_headings(Columns *columns, const Sheet *sheet) {
    static const ColumnKind kinds[HEADING_COUNT] = {
        [HEADING_NAME] = COLUMN_NAME,
        [HEADING_LAST_FIRST] = COLUMN_LAST_FIRST,
        [HEADING_FIRST_NAME] = COLUMN_FIRST_NAME,
        [HEADING_MIDDLE_NAME] = COLUMN_FIRST_NAME,
        [HEADING_LAST_NAME] = COLUMN_LAST_NAME,
        [HEADING_SECOND_SURNAME] = COLUMN_LAST_NAME,
        [HEADING_STUDENT_ID] = COLUMN_STUDENT_ID,
        [HEADING_EMAIL] = COLUMN_EMAIL,
        [HEADING_LOGIN] = COLUMN_LOGIN,
        [HEADING_SECTION] = COLUMN_SECTION,
    };
    int seen_at[HEADING_COUNT] = {0}; // counted from 1
    for (int column = 0; column < columns->count; column++) {
        Heading heading = heading_of(sheet_cell(sheet, columns->heading_row, column));
        if (!seen_at[heading]) {
            seen_at[heading] = column + 1;
            columns->kinds[column] = kinds[heading];
        }
    }
    settle_bare_id(columns, seen_at[HEADING_BARE_ID] - 1);
    settle_names(columns, sheet);
}

// ---- Contents

// How many of a column's cells, below the headings, are of each sort.
typedef struct {
    int filled;
    int different;
    int markers; // the row's own number in a list, or a bullet
    int addresses;
    int codes; // one word with a digit, and nothing that makes it a date or a fraction
    int long_codes;
    int words; // with no digit
    int phrases;
} Contents;

static Contents contents_of(const Sheet *sheet, const Columns *columns, int column) {
    Contents contents = {0};
    json_t *seen = json_object();
    for (int row = columns->heading_row + 1; row < sheet_height(sheet); row++) {
        const char *cell = sheet_cell(sheet, row, column);
        if (!cell[0] || strcmp(cell, "-") == 0 || is_summary_word(sheet_cell(sheet, row, 0))) {
            continue;
        }
        char *end = NULL;
        bool is_next = strtol(cell, &end, 10) == contents.markers + 1 && !end[strspn(end, ".)")];
        bool is_code = has_digit(cell) && !strpbrk(cell, " .,:/@");
        contents.filled++;
        contents.markers += is_next || strcmp(cell, "*") == 0 || strcmp(cell, "•") == 0;
        contents.addresses += strchr(cell + 1, '@') != NULL;
        contents.codes += is_code;
        contents.long_codes += is_code && strlen(cell) >= MIN_LONG_ID;
        contents.words += !has_digit(cell) && !strchr(cell, '@');
        contents.phrases += strchr(cell, ' ') != NULL;
        json_object_set_new(seen, cell, json_true());
    }
    contents.different = (int)json_object_size(seen);
    json_decref(seen);
    return contents;
}

static bool most(int count, const Contents *contents) {
    return 2 * count > contents->filled;
}

// COLUMN_NAME stands for any words.
static ColumnKind kind_of_contents(const Contents *contents) {
    if (contents->filled == 0 || most(contents->markers, contents)) {
        return COLUMN_IGNORED;
    }
    if (most(contents->addresses, contents)) {
        return COLUMN_EMAIL;
    }
    if (most(contents->codes, contents)) {
        return most(contents->different, contents) ? COLUMN_STUDENT_ID : COLUMN_IGNORED;
    }
    return most(contents->words, contents) ? COLUMN_NAME : COLUMN_IGNORED;
}

static bool has_identifier(const Columns *columns) {
    return has(columns, COLUMN_STUDENT_ID) || has(columns, COLUMN_EMAIL) ||
           has(columns, COLUMN_LOGIN);
}

// Whether the names are single words, so that another column may hold the rest of them.
static bool has_half_a_name(const Columns *columns, const Sheet *sheet) {
    if (has(columns, COLUMN_FIRST_NAME) != has(columns, COLUMN_LAST_NAME)) {
        return true;
    }
    int name = column_of(columns, COLUMN_NAME);
    Contents contents = contents_of(sheet, columns, name);
    return name >= 0 && !most(contents.phrases, &contents);
}

static void guess_under_unknown_heading(Columns *columns, const Sheet *sheet, int column) {
    Contents contents = contents_of(sheet, columns, column);
    ColumnKind kind = kind_of_contents(&contents);
    bool is_wanted = false;
    if (kind == COLUMN_EMAIL) {
        is_wanted = !has(columns, kind);
    } else if (kind == COLUMN_STUDENT_ID) {
        is_wanted = !has(columns, kind) && !has(columns, COLUMN_CANVAS_ID) &&
                    (!has_identifier(columns) || most(contents.long_codes, &contents));
    } else if (kind == COLUMN_NAME && !columns_have_name(columns)) {
        is_wanted = true;
    } else if (kind == COLUMN_NAME) {
        // These may be surnames or logins. They are left out, but not unasked.
        columns->is_unsure[column] =
            has_half_a_name(columns, sheet) ||
            (!has_identifier(columns) && contents.different == contents.filled);
    }
    if (is_wanted) {
        columns->kinds[column] = kind;
        columns->is_unsure[column] = true;
    }
}

// Two columns of words are a first and a last name, unless the first holds whole names already.
static void guess_second_name(Columns *columns, const Sheet *sheet, int column, bool last_first) {
    int name = column_of(columns, COLUMN_NAME);
    Contents before = contents_of(sheet, columns, name);
    Contents contents = contents_of(sheet, columns, column);
    if (!most(contents.filled, &before) && contents.filled < before.filled) {
        columns->is_unsure[column] = true;
        return;
    }
    columns->kinds[name] = last_first ? COLUMN_LAST_NAME : COLUMN_FIRST_NAME;
    columns->kinds[column] = last_first ? COLUMN_FIRST_NAME : COLUMN_LAST_NAME;
    columns->is_unsure[column] =
        before.phrases == before.filled && (!last_first || contents.phrases == contents.filled);
}

static void guess_without_heading(Columns *columns, const Sheet *sheet, int column,
                                  bool spaced_commas) {
    Contents contents = contents_of(sheet, columns, column);
    ColumnKind kind = columns->count == 1 ? COLUMN_NAME : kind_of_contents(&contents);
    if (kind == COLUMN_NAME && has(columns, COLUMN_NAME)) {
        guess_second_name(columns, sheet, column, spaced_commas && columns->count == 2);
    } else if (kind == COLUMN_NAME ? columns_have_name(columns) : has(columns, kind)) {
        columns->is_unsure[column] = kind != COLUMN_IGNORED;
    } else {
        columns->kinds[column] = kind;
    }
}

void columns_guess(Columns *columns, const Sheet *sheet, bool spaced_commas) {
    if (columns->heading_row >= 0) {
        read_headings(columns, sheet);
    }
    for (int column = 0; column < columns->count; column++) {
        if (columns->heading_row < 0) {
            guess_without_heading(columns, sheet, column, spaced_commas);
        } else if (column < sheet_width(sheet, columns->heading_row) &&
                   heading_of(sheet_cell(sheet, columns->heading_row, column)) == HEADING_UNKNOWN) {
            guess_under_unknown_heading(columns, sheet, column);
        }
    }
}

// ---- The teacher's choice

Span columns_choose(Columns *columns, Span words) {
    for (int column = 0; words.length > 0; column++) {
        Span word = span_trim(span_split(&words, ','));
        int kind = word.length > 0 ? word_index(COLUMN_KIND_WORDS, word) : COLUMN_IGNORED;
        bool may_repeat = kind == COLUMN_FIRST_NAME || kind == COLUMN_LAST_NAME;
        if (kind == COLUMN_IGNORED) {
            continue;
        }
        if (kind < 0 || column >= columns->count || (!may_repeat && has(columns, kind))) {
            return word;
        }
        columns->kinds[column] = kind;
    }
    return (Span){0};
}
