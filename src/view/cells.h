// A scene as the characters of a terminal, frame included.
//
// A character is about twice as tall as it is wide, so a board cell takes two. The frame's sides
// take one. Everything on the board has a glyph of its own and can be told apart without colour.
#ifndef VIEW_CELLS_H
#define VIEW_CELLS_H

#include "view/glyphs/grid.h"
#include "view/theme.h"

void cells_of_scene(CellGrid *grid, const Scene *scene, CellLook look);

// A sketch of the tiles at half the size: a character holds two cells, one above the other.
void cells_of_miniature(CellGrid *grid, const OuroGame *game, CellLook look);

// The characters across, and the lines down, that a board takes.
static inline int cells_columns(int width) {
    return 2 * width + 2;
}

static inline int cells_rows(int height) {
    return height + 2;
}

#endif
