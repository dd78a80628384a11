// The themes, and what a player may choose within any of them.
#ifndef VIEW_THEME_H
#define VIEW_THEME_H

#include "base/text.h"
#include "view/scene.h"
#include "view/scene/colours.h"

// Their labels are the catalogue's "option.theme.<name>".
#define THEME_NAMES "auto light dark pixel phone contrast"

// The first eight are also the colours of the seats.
#define SNAKE_COLOUR_NAMES "jade orchid amber ocean ruby lime violet slate coral ice cocoa rainbow"
#define FOOD_NAMES                                                                                 \
    "apple cherries strawberry orange banana pear grapes melon carrot doughnut egg cheese"

// Places in the two lists above.
typedef struct {
    uint8_t snake;
    uint8_t food;
} Outfit;

// "auto", like any unknown name, follows `system_dark`.
const Theme *theme_named(Span name, bool system_dark);

// A seat that had the chosen colour gets the first seat's in exchange.
Theme theme_dressed(const Theme *theme, Outfit outfit);

// For a colour below PAGE_COLOURS: "page", "panel", "text", "muted", "line", "accent",
// "on-accent" or "danger".
const char *page_colour_name(Colour colour);

#endif
