// The snake of a maze whose drawing has only its head, or none of it.
#ifndef POSITIONS_DRAWING_START_H
#define POSITIONS_DRAWING_START_H

#include "positions/drawing/drawing.h"

// Draws what is missing. Changes nothing if the snake can start in the middle, or fits nowhere.
void ouro_start_complete(OuroDrawing *drawing);

#endif
