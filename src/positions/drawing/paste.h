// The lines of a text that may have come through a chat or a mail, and which of them are words.
#ifndef POSITIONS_DRAWING_PASTE_H
#define POSITIONS_DRAWING_PASTE_H

#include "text/lines.h"

typedef struct {
    OuroLines lines;
    int quote_depth; // how many ">" stand before each line
    int table_rule;  // the number of the line of dashes in a Markdown table, or 0
} OuroPaste;

OuroError ouro_paste_open(OuroPaste *paste, const char *text, size_t length);

// Gives the next line, blank or not, without its quote marks, its code fence and the bars
// at the ends of a table's row.
bool ouro_paste_next(OuroPaste *paste, OuroLine *line);

// How many of its bytes are among those characters.
int ouro_line_count(OuroLine line, const char *characters);

// Whether it is a title, a remark or a `name: value` line, rather than a row of a board. A row
// with a slip of the finger in it is still a row.
bool ouro_line_is_prose(OuroLine line);

#endif
