// Knows the headings that spreadsheets, Moodle and Canvas write, in Ouro's languages.
#include "server/roster/columns.h"

#include "server/common/name.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_TITLE_ROWS = 20,
    MAX_PLAIN_COLUMNS = 8, // of a sheet with no headings
};

// In their plain form, without spaces or punctuation.
static const char *const headings[COLUMN_KINDS] = {
    [COLUMN_NAME] = "name names fullname displayname student students studentname studentsname "
                    "pupil pupilname learner nom nomcomplet élève étudiant nombre nombrecompleto "
                    "alumno estudiante имя фио полноеимя ученик студент الاسم الاسمالكامل الطالب "
                    "اسمالطالب",
    [COLUMN_FIRST_NAME] = "firstname first givenname forename prénom prenom vorname الاسمالأول",
    [COLUMN_LAST_NAME] = "lastname last surname familyname nomdefamille apellido apellidos "
                         "nachname фамилия اللقب اسمالعائلة الاسمالأخير",
    [COLUMN_STUDENT_ID] = "idnumber studentid studentnumber studentno pupilid userid sisid "
                          "sisuserid matricule numérodidentification númerodeid matrícula "
                          "индивидуальныйномер رقمالطالب المعرف",
    [COLUMN_BARE_ID] = "id",
    [COLUMN_EMAIL] = "email emailaddress mail studentemail courriel adressedecourriel adresseemail "
                     "correo correoelectrónico direccióndecorreo почта электроннаяпочта "
                     "адресэлектроннойпочты البريدالإلكتروني عنوانالبريدالإلكتروني",
    [COLUMN_LOGIN] = "username login loginid sisloginid",
    [COLUMN_SECTION] = "section",
};

ColumnKind column_kind(const char *heading) {
    char word[NAME_KEY_SIZE];
    if (!name_make_plain(word, heading)) {
        return COLUMN_KINDS;
    }
    size_t length = 0;
    for (const char *next = word; *next; next++) {
        if (!strchr(" _-.:*'()", *next)) {
            word[length++] = *next;
        }
    }
    ColumnKind kind = 0;
    while (kind < COLUMN_KINDS && word_index(headings[kind], (Span){word, length}) < 0) {
        kind++;
    }
    return kind;
}

static Columns no_columns(void) {
    Columns columns = {.heading_row = -1};
    for (ColumnKind kind = 0; kind < COLUMN_KINDS; kind++) {
        columns.of[kind] = -1;
    }
    return columns;
}

static Columns read_headings(const Sheet *sheet, int row) {
    Columns columns = no_columns();
    columns.heading_row = row;
    for (int column = 0; column < sheet_width(sheet, row); column++) {
        ColumnKind kind = column_kind(sheet_cell(sheet, row, column));
        if (kind < COLUMN_KINDS && columns.of[kind] < 0) {
            columns.of[kind] = column;
            columns.known_headings++;
        }
    }
    // On its own, "Last" is more likely someone's name.
    bool is_doubtful = columns.known_headings == 1 && columns.of[COLUMN_NAME] < 0 && row > 0;
    return is_doubtful ? no_columns() : columns;
}

// COLUMN_KINDS for one that is empty, or only numbers the rows.
static ColumnKind guess_kind(const Sheet *sheet, int column) {
    bool is_empty = true;
    bool counts_rows = true;
    bool holds_ids = true;
    for (int row = 0; row < sheet_height(sheet); row++) {
        const char *cell = sheet_cell(sheet, row, column);
        if (cell[0] && strchr(cell + 1, '@')) {
            return COLUMN_EMAIL;
        }
        is_empty &= !cell[0];
        counts_rows &= strtol(cell, NULL, 10) == row + 1 && !cell[strspn(cell, "0123456789.")];
        holds_ids &= !cell[0] || (strpbrk(cell, "0123456789") && !strchr(cell, ' '));
    }
    return is_empty || counts_rows ? COLUMN_KINDS : holds_ids ? COLUMN_STUDENT_ID : COLUMN_NAME;
}

static Columns guess_columns(const Sheet *sheet) {
    Columns columns = no_columns();
    int width = 0;
    for (int row = 0; row < sheet_height(sheet); row++) {
        if (sheet_width(sheet, row) > width) {
            width = sheet_width(sheet, row);
        }
    }
    columns.is_unclear = width > MAX_PLAIN_COLUMNS;
    for (int column = 0; column < width && !columns.is_unclear; column++) {
        ColumnKind kind = guess_kind(sheet, column);
        if (kind == COLUMN_STUDENT_ID && width == 1) {
            kind = COLUMN_NAME;
        }
        if (kind == COLUMN_NAME && columns.of[kind] >= 0) {
            kind = COLUMN_LAST_NAME;
        }
        if (kind < COLUMN_KINDS) {
            columns.is_unclear = columns.of[kind] >= 0;
            columns.of[kind] = column;
        }
    }
    return columns;
}

Columns columns_find(const Sheet *sheet) {
    Columns best = no_columns();
    for (int row = 0; row < sheet_height(sheet) && row <= MAX_TITLE_ROWS; row++) {
        Columns columns = read_headings(sheet, row);
        if (columns.known_headings > best.known_headings) {
            best = columns;
        }
    }
    best = best.known_headings ? best : guess_columns(sheet);
    best.is_unclear |=
        best.of[COLUMN_NAME] < 0 && best.of[COLUMN_FIRST_NAME] < 0 && best.of[COLUMN_LAST_NAME] < 0;
    return best;
}
