// The signs by which twists, crowds and helpers are understood. Plain Classic has none.
#ifndef VIEW_SHAPES_SIGNS_H
#define VIEW_SHAPES_SIGNS_H

#include "view/shapes/pen.h"

// Where the autopilot means to go.
void draw_plan(Pen *pen, const Figure *player);

// How far a head draws food.
void draw_reach(Pen *pen, const Figure *player);

// One on each side of every jump.
void draw_doors(Pen *pen, const Figure *snake);

// Over a player: that it is the viewer's own, confused, waiting or starving.
void draw_signs(Pen *pen, const Figure *player);

// Under a prop: what it belongs to, and how it moves.
void draw_surroundings(Pen *pen, const Prop *prop, Vector centre, float scale);

// A mark that points somewhere: a warning, an entry, a leap or advice.
void draw_signpost(Pen *pen, const Mark *mark);

#endif
