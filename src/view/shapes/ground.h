// The board itself: its floor, rim and walls.
#ifndef VIEW_SHAPES_GROUND_H
#define VIEW_SHAPES_GROUND_H

#include "view/shapes/pen.h"

void draw_ground(Pen *pen);

// A solid rim for an edge that kills, and a dotted one for an edge that leads to the other side.
void draw_rim(Pen *pen);

#endif
