// Puts drawings on the board.
#include "view/shapes/drawings.h"

#include "base/text.h"

enum {
    OUTLINE = 5, // in hundredths of a cell, as strokes are
};

void use_drawing_colour(Pen *pen, const Drawing *drawing) {
    pen_use_paint(pen, drawing->strokes->paint, pen->ink);
}

// `side` is -1 for the mirror image. `margin` widens the stroke all round.
static void add_stroke(Pen *pen, const Stroke *stroke, Vector centre, Vector ahead, float scale,
                       int side, int margin) {
    float unit = scale / 100;
    int out = stroke->size < 0 ? margin : 0;
    Vector from = shifted(centre, ahead, unit * (float)(stroke->x1 - out),
                          unit * (float)((stroke->y1 - out) * side));
    Vector to = shifted(centre, ahead, unit * (float)(stroke->x2 + out),
                        unit * (float)((stroke->y2 + out) * side));
    if (stroke->size < 0) {
        pen_span(pen, from, to, unit * (float)(margin - stroke->size));
    } else {
        pen_stroke(pen, from, to, unit * (float)(stroke->size + 2 * margin));
    }
}

void stamp_mirrored(Pen *pen, const Stroke *strokes, Vector centre, Vector ahead, float scale) {
    uint32_t own = pen->ink;
    for (const Stroke *stroke = strokes; stroke->paint; stroke++) {
        pen_use_paint(pen, stroke->paint, own);
        for (int side = stroke->y1 || stroke->y2 ? -1 : 1; side <= 1; side += 2) {
            add_stroke(pen, stroke, centre, ahead, scale, side, 0);
        }
    }
    pen->ink = own;
}

// The outline is what sets a pale food off from a light floor.
static void stamp_strokes(Pen *pen, const Stroke *strokes, Vector centre, float scale) {
    uint32_t own = pen->ink;
    pen_use(pen, COLOUR_OUTLINE, 1);
    for (const Stroke *stroke = strokes; stroke->paint && !pen->theme->dark; stroke++) {
        if (stroke->paint != lower_case(stroke->paint)) {
            add_stroke(pen, stroke, centre, pen->right, scale, 1, OUTLINE);
        }
    }
    for (const Stroke *stroke = strokes; stroke->paint; stroke++) {
        pen_use_paint(pen, stroke->paint, own);
        add_stroke(pen, stroke, centre, pen->right, scale, 1, 0);
    }
}

void stamp_drawing(Pen *pen, const Drawing *drawing, Vector centre, float scale) {
    if (pen->pixels) {
        stamp_sprite(pen, drawing->sprite, centre);
    } else {
        stamp_strokes(pen, drawing->strokes, centre, scale);
    }
}
