// Pictures for the pages' canvases. Every module that draws fills in the one scene, and answers
// with the one picture, so a picture lasts until the next is drawn.
#ifndef WASM_CANVAS_H
#define WASM_CANVAS_H

#include "view/draw.h"

// pictureAt() in web/js/painter.js reads this from the module's memory.
typedef struct {
    int columns;
    int rows;
    DrawList list;
} Picture;

extern Scene page_scene;
extern Picture page_picture;

// Draws page_scene into page_picture.
const Picture *picture_of_scene(const Theme *theme, bool calm);

#endif
