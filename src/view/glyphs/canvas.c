// Puts glyphs into a grid.
#include "view/glyphs/canvas.h"

Cell *cell_at(const Canvas *canvas, int x, int y) {
    return &canvas->grid->cells[y + 1][x + 1];
}

bool is_on_board(const Canvas *canvas, OuroPoint at) {
    const OuroRules *rules = &canvas->game->rules;
    return at.x >= 0 && at.y >= 0 && at.x < rules->width && at.y < rules->height;
}

Cell make_cell(const Canvas *canvas, Glyph glyph, Colour ink, Colour paper) {
    return (Cell){canvas->look.ascii ? glyph.ascii : glyph.unicode, ink, paper};
}

Colour floor_colour(OuroPoint at) {
    return (at.x + at.y) % 2 == 0 ? COLOUR_FLOOR_EVEN : COLOUR_FLOOR;
}

void put_glyph(const Canvas *canvas, OuroPoint at, Glyph glyph, Colour colour) {
    if (is_on_board(canvas, at)) {
        *cell_at(canvas, at.x, at.y) = make_cell(canvas, glyph, colour, floor_colour(at));
    }
}

void put_filled(const Canvas *canvas, OuroPoint at, Glyph glyph, Colour colour) {
    if (is_on_board(canvas, at)) {
        *cell_at(canvas, at.x, at.y) = make_cell(canvas, glyph, COLOUR_ON_ACCENT, colour);
    }
}
