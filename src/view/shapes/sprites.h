// Upright pictures made of pixels: the items of the pixel look, and digits in either look.
#ifndef VIEW_SHAPES_SPRITES_H
#define VIEW_SHAPES_SPRITES_H

#include "view/shapes/drawings.h"
#include "view/shapes/pen.h"

void stamp_sprite(Pen *pen, const char *sprite, Vector centre);

// A digit on a dot of the pen's ink.
void stamp_digit(Pen *pen, int digit, Vector centre, float width);

#endif
