// The snake of a maze whose drawing has only its head, or none of it.
#ifndef ENGINE_TEXT_START_H
#define ENGINE_TEXT_START_H

#include "engine/text/drawing.h"

// Draws what is missing. Changes nothing if the snake can start in the middle, or fits nowhere.
void ouro_start_complete(OuroDrawing *drawing);

#endif
