// Puts glyphs into a grid.
#include "view/glyphs/canvas.h"

GridCell *cell_at(const GlyphCanvas *canvas, int x, int y) {
    return &canvas->grid->cells[y + 1][x + 1];
}

bool is_on_board(const GlyphCanvas *canvas, OuroPoint at) {
    const OuroRules *rules = &canvas->game->rules;
    return at.x >= 0 && at.y >= 0 && at.x < rules->width && at.y < rules->height;
}

GridCell make_cell(const GlyphCanvas *canvas, Glyph glyph, Colour ink, Colour paper) {
    return (GridCell){canvas->look.ascii ? glyph.ascii : glyph.unicode, ink, paper};
}

Colour floor_colour(OuroPoint at) {
    return (at.x + at.y) % 2 == 0 ? COLOUR_FLOOR_EVEN : COLOUR_FLOOR;
}

void put_glyph(const GlyphCanvas *canvas, OuroPoint at, Glyph glyph, Colour colour) {
    if (is_on_board(canvas, at)) {
        *cell_at(canvas, at.x, at.y) = make_cell(canvas, glyph, colour, floor_colour(at));
    }
}

void put_filled(const GlyphCanvas *canvas, OuroPoint at, Glyph glyph, Colour colour) {
    if (is_on_board(canvas, at)) {
        *cell_at(canvas, at.x, at.y) = make_cell(canvas, glyph, COLOUR_ON_ACCENT, colour);
    }
}
