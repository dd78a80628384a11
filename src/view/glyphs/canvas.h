// Draws into a grid of characters. A glyph is the two characters of one board cell, in a form for
// Unicode terminals and a plain one.
#ifndef VIEW_GLYPHS_CANVAS_H
#define VIEW_GLYPHS_CANVAS_H

#include "view/glyphs/grid.h"

typedef struct {
    const char *unicode;
    const char *ascii;
} Glyph;

// Ten glyphs, from 0 to 9.
// clang-format off
#define DIGITS_AFTER(u, a) {{u "0", a "0"}, {u "1", a "1"}, {u "2", a "2"}, {u "3", a "3"}, \
                            {u "4", a "4"}, {u "5", a "5"}, {u "6", a "6"}, {u "7", a "7"}, \
                            {u "8", a "8"}, {u "9", a "9"}}
// clang-format on

static const Glyph CRASHED = {"××", "XX"};

typedef struct {
    CellGrid *grid;
    const Scene *scene; // NULL for a miniature
    const OuroGame *game;
    CellLook look;
} GlyphCanvas;

// x and y may lie on the frame.
GridCell *cell_at(const GlyphCanvas *canvas, int x, int y);
GridCell make_cell(const GlyphCanvas *canvas, Glyph glyph, Colour ink, Colour paper);

bool is_on_board(const GlyphCanvas *canvas, OuroPoint at);
Colour floor_colour(OuroPoint at);

// A coloured glyph on the floor, and one cut out of a cell full of colour. Both leave out what is
// not on the board.
void put_glyph(const GlyphCanvas *canvas, OuroPoint at, Glyph glyph, Colour colour);
void put_filled(const GlyphCanvas *canvas, OuroPoint at, Glyph glyph, Colour colour);

// Food and the other items, from pieces.c.
void put_food(const GlyphCanvas *canvas, OuroPoint at);
void put_items(const GlyphCanvas *canvas);

// From snakes.c: a whole figure.
void put_figure(const GlyphCanvas *canvas, const Figure *figure);

#endif
