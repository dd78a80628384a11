// What the files that draw a scene have in common: a pen that adds shapes, and a little geometry.
#ifndef VIEW_SHAPES_PEN_H
#define VIEW_SHAPES_PEN_H

#include "view/scene/colours.h"
#include "view/shapes/list.h"

// In cells. The centre of cell (x, y) is (x + 0.5, y + 0.5).
typedef struct {
    float x;
    float y;
} Vector;

typedef struct {
    DrawList *list;
    const Scene *scene;
    const Theme *theme;
    bool calm;
    bool pixels;
    bool turned;
    Vector right;  // on the board, the way that is to the right on the screen
    Vector offset; // added to every shape
    uint32_t ink;
} Pen;

#define GHOST_OPACITY 0.35F

// `opacity` runs from 0 to 1.
void pen_use(Pen *pen, int colour, float opacity);

// One of PAINT_LETTERS, at the opacity of the `own` ink. Any other letter gives that ink itself.
void pen_use_paint(Pen *pen, char paint, uint32_t own);

// Mixes so much of a colour into the ink, from 0 to 1.
void pen_tint(Pen *pen, int colour, float share);

// A box between two opposite corners, and one around its centre.
void pen_span(Pen *pen, Vector from, Vector to, float rounding);
void pen_box(Pen *pen, Vector centre, float width, float height, float rounding);

void pen_stroke(Pen *pen, Vector from, Vector to, float width);
void pen_cross(Pen *pen, Vector centre, float reach, float width);
void pen_chevron(Pen *pen, Vector centre, Vector ahead, float width);

// A disc, or in the pixel look a square.
void pen_dot(Pen *pen, Vector centre, float width);

// A stroke of a line that never doubles back. If it goes straight on from the shape before, it
// lengthens that one, so a long snake takes few shapes.
void pen_continue(Pen *pen, Vector from, Vector to, float width);

// A circle, or in the pixel look a square.
void pen_ring(Pen *pen, Vector centre, float radius, float width);

// So many dots, evenly round a centre. `turns` is where the first lies.
void pen_orbit(Pen *pen, Vector centre, float radius, int count, float turns, float width);

// Dots a little apart, from one place up to another.
void pen_dots(Pen *pen, Vector from, Vector to, float width);

// A place so far to the right and down on the screen, however the board is turned.
Vector pen_beside(const Pen *pen, Vector from, float right, float down);

// How far through a period the game's time is, from 0 to 1. Stays 0 for a calm pen.
float pen_phase(const Pen *pen, float period_ms);

// Rises smoothly from 0 to 1 and falls back, once a period. Stays 0 for a calm pen.
float pen_wave(const Pen *pen, float period_ms);

Vector centre_of(OuroPoint cell);
Vector vector_of(OuroDirection way);

// The unit vector so many whole turns clockwise from the right, which may not be negative.
Vector vector_at(float turns);

// `from` moved along `way`, and then to the right of that.
Vector shifted(Vector from, Vector way, float ahead, float aside);

Vector between(Vector from, Vector to, float share);

static inline float lesser(float a, float b) {
    return a < b ? a : b;
}

static inline float greater(float a, float b) {
    return a > b ? a : b;
}

// From 0 to 1, quickly at first.
static inline float eased(float phase) {
    return phase * (2 - phase);
}

#endif
