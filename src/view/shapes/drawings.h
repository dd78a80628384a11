// The drawings of food and the other items, as tables. Each has a form for either look.
#ifndef VIEW_SHAPES_DRAWINGS_H
#define VIEW_SHAPES_DRAWINGS_H

#include "view/scene/colours.h"
#include "view/shapes/pen.h"

enum {
    SPRITE_SIDE = 8,
};

// A round-ended stroke, in hundredths of a cell from its centre. With a negative size it is a box,
// rounded by so much.
typedef struct {
    char paint; // one of PAINT_LETTERS, or x for the pen's own ink. A capital gets an outline
    int8_t x1;
    int8_t y1;
    int8_t x2;
    int8_t y2;
    int8_t size;
} Stroke;

// A list of strokes ends with one that has no paint.
#define STROKES(...) ((const Stroke[]){__VA_ARGS__, {0}})

typedef struct {
    const Stroke *strokes;                      // the first has the colour of its crumbs
    char sprite[SPRITE_SIDE * SPRITE_SIDE + 1]; // a paint letter or a dot for each pixel, by rows
} Drawing;

const Drawing *drawing_of(const Theme *theme, OuroTile tile);

// ---- stamps.c: puts drawings on the board

// Upright, in the pen's look and at the opacity of its ink. A sprite is always one cell large.
void stamp_drawing(Pen *pen, const Drawing *drawing, Vector centre, float scale);

// Strokes whose x runs `ahead`, each on both sides of that line.
void stamp_mirrored(Pen *pen, const Stroke *strokes, Vector centre, Vector ahead, float scale);

// Gives the pen the colour that a drawing has most of.
void use_drawing_colour(Pen *pen, const Drawing *drawing);

// From sprites.c: a picture made of pixels, and a digit on a dot of the pen's ink.
void stamp_sprite(Pen *pen, const char *sprite, Vector centre);
void stamp_digit(Pen *pen, int digit, Vector centre, float width);

#endif
