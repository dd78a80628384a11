// Puts drawings on the board.
#ifndef VIEW_SHAPES_STAMPS_H
#define VIEW_SHAPES_STAMPS_H

#include "view/shapes/drawings.h"
#include "view/shapes/pen.h"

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
