// What each key does. Letters count in either case, and those of the Russian and Arabic layouts
// count as the Latin ones on the same keys. 8, 4, 6 and 2 are the arrows, unless they are bound.
#ifndef TERM_PLAYER_KEYS_H
#define TERM_PLAYER_KEYS_H

#include "term/screen/input.h"
#include "term/words/catalogue.h"

typedef enum {
    CONTROL_STEER,                                           // add an OuroDirection: WASD
    CONTROL_STEER_SECOND = CONTROL_STEER + OURO_DIRECTIONS,  // the same: hjkl and the arrows
    CONTROL_ACTION = CONTROL_STEER_SECOND + OURO_DIRECTIONS, // add an Action
    CONTROL_COACH = CONTROL_ACTION + ACTION_COUNT,
    CONTROL_SHARE,
    CONTROL_HELP,
    CONTROL_MENU,
    CONTROL_QUIT,
    CONTROL_COUNT,
    CONTROL_NONE = CONTROL_COUNT
} Control;

// Every control has one character, and no two the same. The arrows, Space, Backspace and Esc
// are fixed.
typedef struct {
    Input characters[CONTROL_COUNT];
} Keys;

void keys_reset(Keys *keys);

// A control that had this key gets the one given up. False unless the key is a visible character.
bool keys_bind(Keys *keys, Control control, Input input);

// As in "up=i quit=x": the keys that differ from the usual ones.
void keys_write(const Keys *keys, Text *text);
void keys_read(Keys *keys, Span text);

// With `azerty`, Q steers left instead of quitting. Z steers up either way.
Control keys_control(const Keys *keys, Input input, bool azerty);

// Whether the key is Z and steers, which gives an AZERTY keyboard away; or W, which rules one out.
bool keys_suggest_azerty(const Keys *keys, Input input, bool so_far);

// The digit that a key types, in whichever script; or -1.
int keys_digit(Input input);

// Why an input does nothing, if a paste or an input method is the cause; else an empty phrase.
Phrase keys_explain(const Keys *keys, Input input);

Phrase keys_label(const Keys *keys, Control control);

// OURO_NO_INPUT for a control that does not steer.
OuroDirection control_way(Control control);

Phrase control_label(Control control);

#endif
