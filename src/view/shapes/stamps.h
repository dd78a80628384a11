// Puts drawings on the board.
#ifndef VIEW_SHAPES_STAMPS_H
#define VIEW_SHAPES_STAMPS_H

#include "view/shapes/drawings.h"
#include "view/shapes/pen.h"

const Drawing *drawing_of(const Theme *theme, OuroTile tile);

// Upright, in the pen's look and at the opacity of its ink. A sprite is always one cell large.
void stamp_drawing(Pen *pen, const Drawing *drawing, Vector centre, float scale);

// strokes whose x runs `ahead`, each on both sides of that line.
void stamp_mirrored(Pen *pen, const Stroke *strokes, Vector centre, Vector ahead, float scale);

// Gives the pen the colour that a drawing has most of.
void use_drawing_colour(Pen *pen, const Drawing *drawing);

#endif
