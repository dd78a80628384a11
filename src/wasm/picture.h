// The look and the scene of the player's own game.
#ifndef WASM_PICTURE_H
#define WASM_PICTURE_H

#include "wasm/canvas.h"

// The chosen theme, in the player's outfit or in another.
Theme theme_in(Outfit outfit);
Outfit chosen_outfit(void);

// The scene of the game on the board.
const Scene *present_scene(void);

#endif
