// What the files that draw a scene have in common: a pen that adds shapes, and a little geometry.
#ifndef VIEW_PEN_H
#define VIEW_PEN_H

#include "view/shapes/list.h"
#include "view/theme.h"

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
    uint32_t ink;
} Pen;

// `opacity` runs from 0 to 1.
void pen_dip(Pen *pen, int colour, float opacity);

// A box around its centre.
void pen_box(Pen *pen, Vector centre, float width, float height, float rounding);
void pen_stroke(Pen *pen, Vector from, Vector to, float width);
void pen_disc(Pen *pen, Vector centre, float width);
void pen_cross(Pen *pen, Vector centre, float reach, float width);
void pen_chevron(Pen *pen, Vector centre, OuroDirection way, float width);

// A stroke of a line that never doubles back. If it goes straight on from the shape before, it
// lengthens that one, so a long snake takes few shapes.
void pen_continue(Pen *pen, Vector from, Vector to, float width);

// Eight short rays around a centre, from one distance to another.
void pen_rays(Pen *pen, Vector centre, float from, float to, float width);

Vector centre_of(OuroPoint cell);
Vector vector_of(OuroDirection way);

// `from` moved along `way`, and then to the right of that.
Vector shifted(Vector from, Vector way, float ahead, float aside);

// The unit step from a cell to its neighbour, also across a wrapped edge. Zero for the same cell.
Vector step_between(OuroPoint from, OuroPoint to);

// Rises smoothly from 0 to 1 and falls back, once a period. Stays 0 for a calm pen.
float pen_wave(const Pen *pen, float period_ms);

// The two looks.
void draw_round_apple(Pen *pen, Vector centre, float size);
void draw_round_snake(Pen *pen, const Figure *snake);
void draw_pixel_apple(Pen *pen, OuroPoint cell, float opacity);
void draw_pixel_snake(Pen *pen, const Figure *snake);

// Of a ghost.
#define GHOST_OPACITY 0.35F

#endif
