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

// The marks of a snake that is about to come back, and of a head that has jumped.
void draw_entry(Pen *pen, const Mark *mark);
void draw_jump(Pen *pen, const Mark *mark);

// ---- body.c: what a snake's body has in common in both looks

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
