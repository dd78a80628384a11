// editor.wasm: the level editor, pictures of levels and the solver. It is a module of its own, so
// that only those who play or draw levels download it. web/js/levels/calls.js is the other side.
#ifndef WASM_EDITOR_MODULE_H
#define WASM_EDITOR_MODULE_H

#include "levels/editor/editor.h"
#include "levels/editor/sketch.h"
#include "wasm/bridge.h"

extern Editor editor;

// The level whose text is in the inbox. A text that is no level gives an empty board.
const Level *level_in_inbox(size_t length);

// Adds the members that describe any level to an open object.
void json_level(Text *json, const Level *level);

#endif
