// Marks over the board: warnings, advice and effects.
#ifndef VIEW_SHAPES_MARKS_H
#define VIEW_SHAPES_MARKS_H

#include "view/shapes/pen.h"

// Where the autopilot means to go.
void draw_plan(Pen *pen, const Figure *player);

void draw_mark(Pen *pen, const Mark *mark);

#endif
