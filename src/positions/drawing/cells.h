// The cells of one row, whether they are typed side by side or are a spreadsheet's fields.
#ifndef POSITIONS_DRAWING_CELLS_H
#define POSITIONS_DRAWING_CELLS_H

#include "text/lines.h"

#include <stdint.h>

typedef struct {
    OuroLine rest;
    char separator; // between fields, or 0
    int dots;       // that are left of an ellipsis
    bool begun;     // something other than a blank has been given
    bool finished;

    // Of the latest cell.
    uint32_t character; // a space if it is blank, and 0 if a field holds more than one
    OuroPlace place;
} OuroCells;

OuroCells ouro_cells_of(OuroLine row, char separator);

// Moves on to the next cell, or gives false at the end.
bool ouro_cells_next(OuroCells *cells);

#endif
