// Guards and quotes a cell.
#include "server/export/cell.h"

#include "server/common/name.h"

#include <string.h>
#include <strings.h>

enum {
    EXACT_DIGITS = 11 // of more, a spreadsheet shows and saves 1.23457E+11
};

static bool needs_guard(const char *text, CellKind kind) {
    size_t digits = strspn(text, "0123456789");
    if (kind == CELL_KEY) {
        return strchr("=+-@", text[0]);
    }
    if (kind == CELL_ID && !text[digits] && digits <= EXACT_DIGITS && text[0] != '0') {
        return false;
    }
    return !name_starts_with_letter(text) || strcasecmp(text, "true") == 0 ||
           strcasecmp(text, "false") == 0;
}

void cell_print(FILE *out, const char *text, CellKind kind) {
    if (!text[0]) {
        return;
    }
    fputs(needs_guard(text, kind) ? "\"'" : "\"", out);
    for (; *text; text++) {
        if (*text == '"') {
            fputc('"', out);
        }
        fputc(*text, out);
    }
    fputc('"', out);
}
