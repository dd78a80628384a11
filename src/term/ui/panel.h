// The words and numbers that go with the board: the HUD, and what the keys do now.
#ifndef TERM_UI_PANEL_H
#define TERM_UI_PANEL_H

#include "term/screen/layout.h"
#include "term/ui/ui.h"

// Call it after the board is drawn, since it writes on the frame too.
void panel_draw(const Ui *ui, const Scene *scene, Layout layout);

#endif
