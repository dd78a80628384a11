// Finds the board in a text as people draw it: which lines are its rows, and which cells of those.
#ifndef POSITIONS_DRAWING_LAYOUT_H
#define POSITIONS_DRAWING_LAYOUT_H

#include "positions/drawing/paste.h"

typedef enum {
    OURO_BLANKS_SKIPPED,
    OURO_BLANKS_TYPED, // a blank line is a free row if it was typed out to the board's width
    OURO_BLANKS_ALL,   // and so is any between two rows
} OuroBlankLines;

typedef struct {
    OuroPaste paste; // at the first line that may be a row
    int end_line;    // the first that may not
    int top;         // the first line that is not blank
    int bottom;      // and the last
    OuroBlankLines blank_lines;

    char separator; // between fields, or 0
    int pitch;      // 2 if a space stands between every two cells, else 1
    bool filled;    // every cell is drawn, so each row is as long as it looks, wherever it starts
    int left;       // otherwise all rows have these cells, drawn or not
    int right;

    bool has_bars;   // "|", which makes a wall of "-"
    bool has_hashes; // "#", without which 1 is a wall
} OuroTextLayout;

// A row's cells, counted from 0.
typedef struct {
    int first; // that is drawn
    int end;   // one past the last that is drawn; 0 for a blank row
    int drawn;
    int typed; // blank ones too
} OuroExtent;

OuroTextLayout ouro_text_layout(OuroPaste paste);

// Every line that is not blank is a row, as it stands.
OuroTextLayout ouro_text_layout_exact(OuroPaste paste);

// Gives the next row and the cells of it that count, or false at the end.
bool ouro_text_next_row(OuroTextLayout *layout, OuroLine *row, OuroExtent *extent);

#endif
