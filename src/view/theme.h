// Every colour of the board and of the page around it.
#ifndef VIEW_THEME_H
#define VIEW_THEME_H

#include "base/text.h"
#include "view/scene.h"

typedef enum {
    // The page. Text, muted text, the accent and danger are all readable on page and panel.
    COLOUR_PAGE,
    COLOUR_PANEL,
    COLOUR_TEXT,
    COLOUR_MUTED,
    COLOUR_LINE,
    COLOUR_ACCENT,
    COLOUR_ON_ACCENT,
    COLOUR_DANGER,
    PAGE_COLOURS,

    COLOUR_FLOOR = PAGE_COLOURS,
    COLOUR_FLOOR_EVEN,
    COLOUR_WALL,
    COLOUR_FOOD,
    COLOUR_STEM,
    COLOUR_LEAF,
    COLOUR_SHINE, // highlights and the whites of eyes
    COLOUR_PUPIL,
    COLOUR_SKIN,                                  // add a Skin
    COLOUR_SKIN_INNER = COLOUR_SKIN + SKIN_COUNT, // add a Skin
    COLOUR_COUNT = COLOUR_SKIN_INNER + SKIN_COUNT
} Colour;

typedef struct {
    bool dark;
    bool pixels;                    // the square look rather than the rounded one
    uint32_t colours[COLOUR_COUNT]; // 0xRRGGBB
} Theme;

// Their labels are the catalogue's "option.theme.<name>".
#define THEME_NAMES "auto light dark pixel phone contrast"

// "auto", like any unknown name, follows `system_dark`.
const Theme *theme_named(Span name, bool system_dark);

// For a colour below PAGE_COLOURS: "page", "panel", "text", "muted", "line", "accent",
// "on-accent" or "danger".
const char *page_colour_name(Colour colour);

#endif
