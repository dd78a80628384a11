// Writes users' text into CSV so that a spreadsheet leaves it as text.
#ifndef SERVER_EXPORT_CELL_H
#define SERVER_EXPORT_CELL_H

#include "base/text.h"

#include <stdio.h>

// A byte-order mark. Without it, Excel reads UTF-8 names as gibberish.
#define SHEET_START UTF8_MARK

// Quotes do not stop a spreadsheet from running =1+1, or from turning 007 into 7. An apostrophe in
// front does, and the kinds differ in what gets one.
typedef enum {
    CELL_NAME, // whatever a spreadsheet would convert
    CELL_ID,   // the same, but for a number that would come through unchanged
    CELL_KEY,  // a formula alone, since another program must match it exactly
} CellKind;

void cell_print(FILE *out, const char *text, CellKind kind);

#endif
