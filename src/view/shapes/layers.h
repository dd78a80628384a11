// The layers of a picture, which draw.c puts in order. Each group is a file of this folder.
#ifndef VIEW_SHAPES_LAYERS_H
#define VIEW_SHAPES_LAYERS_H

#include "view/shapes/pen.h"

// ---- ground.c and night.c

void draw_ground(Pen *pen);

// A solid rim for an edge that kills, and a dotted one for an edge that leads to the other side.
void draw_rim(Pen *pen);

// Covers the cells that cannot be seen.
void draw_night(Pen *pen);

// ---- items.c, round_snake.c, pixel_snake.c and marks.c

// Either the items that show in the dark, or the others.
void draw_items(Pen *pen, bool pieces);

void draw_round_snake(Pen *pen, const Figure *snake);
void draw_pixel_snake(Pen *pen, const Figure *snake);
void draw_mark(Pen *pen, const Mark *mark);

// ---- signs.c: what explains a twist, a crowd or an aid. Plain Classic has none of these.

// Where the autopilot means to go.
void draw_plan(Pen *pen, const Figure *player);

// How far a head draws food.
void draw_reach(Pen *pen, const Figure *player);

// One on each side of every jump.
void draw_doors(Pen *pen, const Figure *snake);

// Over a player: that it is the viewer's own, confused, waiting or starving.
void draw_signs(Pen *pen, const Figure *player);

// Under an item: what it belongs to, and how it moves.
void draw_surroundings(Pen *pen, const Item *item, Vector centre, float scale);

// A mark that points somewhere: a warning, an entry, a jump or advice.
void draw_signpost(Pen *pen, const Mark *mark);

#endif
