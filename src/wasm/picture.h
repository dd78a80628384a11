// Pictures for the page's canvases.
#ifndef WASM_PICTURE_H
#define WASM_PICTURE_H

#include "view/scene.h"

// The scene of the game on the board. It lasts until the next picture is made.
const Scene *present_scene(void);

#endif
