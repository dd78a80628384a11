// The page has its own words for each code, under "teach.remark." in the catalogues.
#include "server/roster/remarks.h"

static const struct {
    const char *code;
    const char *message;
} remarks[REMARK_COUNT] = {
    [REMARK_NONE] = {"", ""},
    [REMARK_TITLE] = {"title", "a title"},
    [REMARK_HEADINGS] = {"headings", "headings"},
    [REMARK_SUMMARY] = {"summary", "a date, points or a total"},
    [REMARK_TEST_STUDENT] = {"test_student", "Canvas's test student"},
    [REMARK_STAFF] = {"staff", "a teacher"},
    [REMARK_REPEATED] = {"repeated", "listed twice"},
    [REMARK_SKIPPED] = {"skipped", "skipped as asked"},
    [REMARK_ODD_NAME] = {"odd_name", "this may not be a student"},
    [REMARK_OTHER_TABLE] = {"other_table", "the row is not under the list's headings"},
    [REMARK_EXTRA_CELLS] = {"extra_cells", "the row has more cells than there are headings"},
    [REMARK_NO_NAME] = {"no_name", "the name is missing"},
    [REMARK_BAD_TEXT] = {"bad_text", "a cell has over 100 characters, or a control character"},
    [REMARK_BAD_EMAIL] = {"bad_email", "this is not an e-mail address"},
    [REMARK_ROUNDED_ID] = {"rounded_id", "a spreadsheet has changed this ID; format it as text"},
    [REMARK_ID_TAKEN] = {"id_taken", "the ID is already that of another student"},
    [REMARK_SAME_NAME] = {"same_name", "this may or may not be a student who has an account"},
    [REMARK_NO_MATCH] = {"no_match", "the choice names no one account that this row could be"},
    [REMARK_NOT_UTF8] = {"not_utf8", "this is not UTF-8 text; save the list as \"CSV UTF-8\""},
    [REMARK_OPEN_QUOTE] = {"open_quote", "a quotation mark is never closed"},
    [REMARK_EMPTY] = {"empty", "the list has no students"},
    [REMARK_TOO_MANY] = {"too_many", "a class takes 2000 students"},
    [REMARK_TOO_WIDE] = {"too_wide", "a list takes 500 columns"},
    [REMARK_NO_NAME_COLUMN] = {"columns", "no column is known to hold the names"},
    [REMARK_UNSURE_COLUMN] = {"unsure_column", "cannot tell what this column holds"},
    [REMARK_BAD_COLUMNS] = {"bad_columns",
                            "this column's kind is unknown, repeated or one too many"},
    [REMARK_BAD_ROWS] = {"bad_rows", "this is no choice for a line of the list"},
};

const char *remark_code(Remark remark) {
    return remarks[remark].code;
}

const char *remark_message(Remark remark) {
    return remarks[remark].message;
}
