// Reads a text line by line, however it was saved: with or without a byte-order mark, with any
// line ending, with blank lines, and with spaces around its lines.
#ifndef TEXT_LINES_H
#define TEXT_LINES_H

#include "ouro/error.h"

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const char *next;
    const char *end;
    int number; // of the line at `next`
} OuroLines;

typedef struct {
    const char *text;
    size_t length;
    OuroPlace place; // of its first character
} OuroLine;

OuroError ouro_lines_open(OuroLines *lines, const char *text, size_t length);

// Gives the next line that is not blank, trimmed, or false at the end.
bool ouro_lines_next(OuroLines *lines, OuroLine *line);

// Gives the next line as it is, blank or not.
bool ouro_lines_next_whole(OuroLines *lines, OuroLine *line);

OuroLine ouro_line_trim(OuroLine line);

// The rest of a line after so many one-byte characters.
OuroLine ouro_line_from(OuroLine line, size_t skipped);

#endif
