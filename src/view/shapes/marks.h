// Marks over the board: the effects of meals, near misses and crashes.
#ifndef VIEW_SHAPES_MARKS_H
#define VIEW_SHAPES_MARKS_H

#include "view/shapes/pen.h"

void draw_mark(Pen *pen, const Mark *mark);

#endif
