// Food and the other props as characters.
#ifndef VIEW_GLYPHS_PIECES_H
#define VIEW_GLYPHS_PIECES_H

#include "view/glyphs/canvas.h"

void put_food(const Canvas *canvas, OuroPoint at);
void put_props(const Canvas *canvas);

#endif
