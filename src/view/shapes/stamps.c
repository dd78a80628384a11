// Puts drawings on the board.
#include "view/shapes/stamps.h"

#include "base/text.h"
#include "view/shapes/sprites.h"

enum {
    OUTLINE = 5, // in hundredths of a cell, as dabs are
};

// clang-format off
static const Drawing apple =
    {DABS({'R', -11, 0, -6, 12, 60}, {'R', 11, 0, 6, 12, 60}, {'B', 0, -26, -4, -42, 8},
          {'G', 12, -37, 24, -43, 16}, {'w', -19, -10, -24, 0, 10}),
     "...b.gg."
     "...bgg.."
     ".rrbrrr."
     "rwwrrrrr"
     "rwrrrrrr"
     "rrrrrrrr"
     ".rrrrrr."
     "..rrrr.."};
// clang-format on

const Drawing *drawing_of(const Theme *theme, OuroTile tile) {
    return tile == OURO_TILE_FOOD && theme->food == 0 ? &apple : drawing_beyond_apple(theme, tile);
}

void dip_in_drawing(Pen *pen, const Drawing *drawing) {
    pen_dip_paint(pen, drawing->dabs->paint, pen->ink);
}

// `side` is -1 for the mirror image. `margin` widens the dab all round.
static void dab_at(Pen *pen, const Dab *dab, Vector centre, Vector ahead, float scale, int side,
                   int margin) {
    float unit = scale / 100;
    int out = dab->size < 0 ? margin : 0;
    Vector from = shifted(centre, ahead, unit * (float)(dab->x1 - out),
                          unit * (float)((dab->y1 - out) * side));
    Vector to = shifted(centre, ahead, unit * (float)(dab->x2 + out),
                        unit * (float)((dab->y2 + out) * side));
    if (dab->size < 0) {
        pen_span(pen, from, to, unit * (float)(margin - dab->size));
    } else {
        pen_stroke(pen, from, to, unit * (float)(dab->size + 2 * margin));
    }
}

void stamp_mirrored(Pen *pen, const Dab *dabs, Vector centre, Vector ahead, float scale) {
    uint32_t own = pen->ink;
    for (const Dab *dab = dabs; dab->paint; dab++) {
        pen_dip_paint(pen, dab->paint, own);
        for (int side = dab->y1 || dab->y2 ? -1 : 1; side <= 1; side += 2) {
            dab_at(pen, dab, centre, ahead, scale, side, 0);
        }
    }
    pen->ink = own;
}

// The outline is what sets a pale food off from a light floor.
static void stamp_dabs(Pen *pen, const Dab *dabs, Vector centre, float scale) {
    uint32_t own = pen->ink;
    pen_dip(pen, COLOUR_OUTLINE, 1);
    for (const Dab *dab = dabs; dab->paint && !pen->theme->dark; dab++) {
        if (dab->paint != lower_case(dab->paint)) {
            dab_at(pen, dab, centre, pen->right, scale, 1, OUTLINE);
        }
    }
    for (const Dab *dab = dabs; dab->paint; dab++) {
        pen_dip_paint(pen, dab->paint, own);
        dab_at(pen, dab, centre, pen->right, scale, 1, 0);
    }
}

void stamp_drawing(Pen *pen, const Drawing *drawing, Vector centre, float scale) {
    if (pen->pixels) {
        stamp_sprite(pen, drawing->sprite, centre);
    } else {
        stamp_dabs(pen, drawing->dabs, centre, scale);
    }
}
