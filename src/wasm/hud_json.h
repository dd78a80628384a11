// The HUD as JSON, for web/js/screen/scoreboard.js. The game, a room and the lab all send this.
#ifndef WASM_HUD_JSON_H
#define WASM_HUD_JSON_H

#include "view/hud/hud.h"
#include "view/hud/name.h"

void json_message(Text *json, const char *name, const Message *message);

// Adds the members of a Hud of web/js/types.js to the object that is open.
void json_hud(Text *json, const Hud *hud);

// Adds a game's name, as the member "name".
void json_name(Text *json, const GameName *name);

#endif
