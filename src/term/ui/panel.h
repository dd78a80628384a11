// The screen of a game: its board, and the panel beside or beneath it, which has the HUD and says
// what the keys do now.
#ifndef TERM_UI_PANEL_H
#define TERM_UI_PANEL_H

#include "term/player/preferences.h"
#include "term/screen/layout.h"
#include "term/ui/hints.h"

typedef struct {
    const Runner *runner;
    Hud hud;
    Hints hints;
    Phrase notice; // what went wrong, or what the last key led to; or empty
    Style notice_style;

    // These tell a person who is waited for how to steer.
    const Keys *keys;
    bool azerty;
    bool two_buttons;
} Panel;

// If the board does not fit on the screen, it says so instead.
void panel_draw(const Panel *panel, const Scene *scene, Area screen);

#endif
