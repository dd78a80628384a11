// A snake in the round look.
#ifndef VIEW_SHAPES_ROUND_SNAKE_H
#define VIEW_SHAPES_ROUND_SNAKE_H

#include "view/shapes/pen.h"

void draw_round_snake(Pen *pen, const Figure *snake);

#endif
