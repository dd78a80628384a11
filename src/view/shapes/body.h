// What a snake's body has in common in both looks: its colours, and where its ends are.
#ifndef VIEW_SHAPES_BODY_H
#define VIEW_SHAPES_BODY_H

#include "view/shapes/pen.h"

// The colour of a body so many cells behind its head.
void use_body_colour(Pen *pen, const Figure *snake, float place);

// The ink of the pattern that tells one seat from another, over any colour of the body.
void use_pattern_colour(Pen *pen);

// False unless the body has an edge that means something. If it has, the pen takes its colour.
bool use_edge_colour(Pen *pen, const Figure *snake);

// Where the head, or the tip of the tail, is drawn just now.
Vector head_of(const Pen *pen, const Figure *figure);
Vector tip_of(const Pen *pen, const Figure *figure);

#endif
