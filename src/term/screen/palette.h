// A theme's colours, as near as the terminal can show them.
#ifndef TERM_SCREEN_PALETTE_H
#define TERM_SCREEN_PALETTE_H

#include "view/theme.h"

// "auto" keeps the terminal's own background and colours, and so does any theme on a terminal
// without 256 colours. NO_COLOR turns colour off.
void palette_choose(const char *theme);

// Whether the theme paints its own backgrounds.
bool palette_is_themed(void);

// Applies to all that is drawn next.
void palette_use(Colour ink, Colour paper, bool bold);

#endif
