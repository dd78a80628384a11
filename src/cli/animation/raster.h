// Paints a draw list into pixels, with smooth edges.
#ifndef CLI_ANIMATION_RASTER_H
#define CLI_ANIMATION_RASTER_H

#include "view/draw.h"

typedef struct {
    int width;
    int height;
    int scale;         // pixels a cell
    uint32_t *pixels;  // 0xRRGGBB, row by row
    uint8_t *coverage; // of the coat of paint being laid, in 255ths; all zeros between coats
} Raster;

// The pixels from (left, top) up to, but without, (right, bottom).
typedef struct {
    int left;
    int top;
    int right;
    int bottom;
} Bounds;

// For a board of that many cells.
Raster raster_new(int columns, int rows, int scale);
void raster_free(Raster *raster);

void raster_paint(Raster *raster, const DrawList *list);

#endif
