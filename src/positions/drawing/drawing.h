// A text board as a grid of the board's own characters, each of which knows where it came from.
#ifndef POSITIONS_DRAWING_DRAWING_H
#define POSITIONS_DRAWING_DRAWING_H

#include "ouro/rules.h"

#include <stddef.h>

typedef enum {
    OURO_EXACT,       // only rows of the board's own characters, as programs write a position
    OURO_DRAWN_MAZE,  // as people draw it
    OURO_DRAWN_LEVEL, // the same, where pieces are expected
} OuroManner;

typedef struct {
    int width; // after OURO_BAD_SIZE too, and then perhaps more than the arrays hold
    int height;
    uint8_t cells[OURO_MAX_SIDE][OURO_MAX_SIDE];
    uint16_t columns[OURO_MAX_SIDE][OURO_MAX_SIDE];
    int lines[OURO_MAX_SIDE];
} OuroDrawing;

// `twists` says which pieces there may be. Sets `place` on an error.
OuroError ouro_drawing_read(OuroDrawing *drawing, const char *text, size_t length, unsigned twists,
                            OuroManner manner, OuroPlace *place);

OuroPlace ouro_drawing_place(const OuroDrawing *drawing, int x, int y);

// Whether any cell is one of these.
bool ouro_drawing_has(const OuroDrawing *drawing, const char *characters);

// From start.c: draws the snake of a maze that shows only its head, or none of it. Changes nothing
// if the snake can start in the middle, or fits nowhere.
void ouro_start_complete(OuroDrawing *drawing);

#endif
