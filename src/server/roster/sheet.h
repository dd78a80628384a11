// A text as a table of cells. It may be CSV with any usual delimiter, or a list as people type
// one: with numbers or bullets, or as the recipients of an e-mail.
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

// Reads "Ada King <ada@school.example>; Bo Ng <...>" as a row for each. False for any other text.
bool sheet_read_recipients(Sheet *sheet, Span text);

// If most rows start as "1. Ada" or "- Ada" does, gives those markers a column of their own.
void sheet_split_markers(Sheet *sheet);

void sheet_free(Sheet *sheet);

int sheet_height(const Sheet *sheet);
int sheet_columns(const Sheet *sheet); // of its widest row
int sheet_line(const Sheet *sheet, int row);

// Up to the row's last cell that is not blank.
int sheet_width(const Sheet *sheet, int row);

// Empty where there is none, as in column -1.
const char *sheet_cell(const Sheet *sheet, int row, int column);

#endif
