// Covers the cells that cannot be seen.
#ifndef VIEW_SHAPES_NIGHT_H
#define VIEW_SHAPES_NIGHT_H

#include "view/shapes/pen.h"

void draw_night(Pen *pen);

#endif
