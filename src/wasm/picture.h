// Pictures for the page's canvases.
#ifndef WASM_PICTURE_H
#define WASM_PICTURE_H

#include "view/draw.h"

// web/js/screen/board.js reads the first three words, and passes on the shapes that follow them.
typedef struct {
    int columns;
    int rows;
    DrawList list;
} Picture;

// One picture is made at a time, so one of each serves them all.
extern Scene page_scene;
extern Picture page_picture;

// The chosen theme, in the player's outfit or in another.
Theme theme_in(Outfit outfit);
Outfit chosen_outfit(void);

// The scene of the game on the board.
const Scene *present_scene(void);

const Picture *picture_of_scene(const Theme *theme, bool calm);

#endif
