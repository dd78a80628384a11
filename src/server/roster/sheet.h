// A CSV text as rows of cells, read by libcsv.
#ifndef SERVER_ROSTER_SHEET_H
#define SERVER_ROSTER_SHEET_H

#include "base/text.h"

#include <jansson.h>

typedef struct {
    json_t *rows;        // each an array: its line's number, and then its cells. None is blank
    int open_quote_line; // of a row whose quote is never closed, or 0
} Sheet;

// The first line that is not UTF-8 text, or 0.
int sheet_bad_line(Span text);

// For a text with no bad line.
Sheet sheet_read(Span text, char delimiter);
void sheet_free(Sheet *sheet);

int sheet_height(const Sheet *sheet);
int sheet_line(const Sheet *sheet, int row);

// Up to the row's last cell that is not blank.
int sheet_width(const Sheet *sheet, int row);

// Empty where there is none, as in column -1.
const char *sheet_cell(const Sheet *sheet, int row, int column);

#endif
