// Writes pictures as a looping GIF, each as no more than what differs from the one before.
#ifndef CLI_ANIMATION_GIF_H
#define CLI_ANIMATION_GIF_H

#include "cli/animation/colour_table.h"

#include <stdio.h>

typedef struct Gif Gif;

// Every frame has the size of `raster`. A failure ends the program: see fail_with().
Gif *gif_open(FILE *file, const Raster *raster, ColourTable *table);
void gif_add_frame(Gif *gif, const Raster *raster, int centiseconds);
void gif_close(Gif *gif);

#endif
