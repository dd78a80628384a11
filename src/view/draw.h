// Turns a scene into a list of plain shapes, of which there are only two kinds: boxes and strokes.
// The page paints the list on a canvas and `ouro replay export` into a GIF, so the game's whole
// look is written once, in C.
#ifndef VIEW_DRAW_H
#define VIEW_DRAW_H

#include "view/shapes/list.h"
#include "view/theme.h"

// `calm` is for people who ask for reduced motion: nothing moves but the game itself. If the scene
// is `turned`, the picture is as wide as the board is high.
void draw_scene(DrawList *list, const Scene *scene, const Theme *theme, bool calm);

// The theme's food on a floor of one cell, for a menu.
void draw_food(DrawList *list, const Theme *theme);

#endif
