// Snakes as characters.
#ifndef VIEW_GLYPHS_SNAKES_H
#define VIEW_GLYPHS_SNAKES_H

#include "view/glyphs/canvas.h"

void put_figure(const Canvas *canvas, const Figure *figure);

// A plain piece of a body, away from any board.
Cell skin_sample(const Canvas *canvas, Skin skin);

#endif
