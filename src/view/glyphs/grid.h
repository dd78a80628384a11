// A board as a grid of a terminal's characters.
#ifndef VIEW_GLYPHS_GRID_H
#define VIEW_GLYPHS_GRID_H

#include "view/scene/colours.h"

typedef struct {
    const char *glyph; // UTF-8
    Colour ink;
    Colour paper;
} GridCell;

typedef struct {
    bool ascii;
    bool chequered; // the floor shows its grid by colour rather than by dots
} CellLook;

// Row 0 and column 0 are the frame.
typedef struct {
    int width;
    int height;
    GridCell cells[OURO_MAX_SIDE + 2][OURO_MAX_SIDE + 2];
} CellGrid;

// A piece of a body, to stand beside its name.
GridCell cell_of_skin(Skin skin, CellLook look);

#endif
