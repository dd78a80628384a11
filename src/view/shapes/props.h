// Food, keys, crates and the like.
#ifndef VIEW_SHAPES_PROPS_H
#define VIEW_SHAPES_PROPS_H

#include "view/shapes/pen.h"

// Either the props that show in the dark, or the others.
void draw_props(Pen *pen, bool pieces);

#endif
