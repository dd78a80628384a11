// A snake in the pixel look.
#ifndef VIEW_SHAPES_PIXEL_SNAKE_H
#define VIEW_SHAPES_PIXEL_SNAKE_H

#include "view/shapes/pen.h"

void draw_pixel_snake(Pen *pen, const Figure *snake);

#endif
