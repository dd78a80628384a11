// The colours that a theme gives to the board and to the page around it.
#ifndef VIEW_SCENE_COLOURS_H
#define VIEW_SCENE_COLOURS_H

#include "view/scene/parts.h"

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
    COLOUR_NIGHT,
    COLOUR_OUTLINE,

    // The paints of drawings, in the order of PAINT_LETTERS.
    COLOUR_WALL,
    COLOUR_FOOD,
    COLOUR_STEM,
    COLOUR_LEAF,
    COLOUR_SHINE, // highlights and the whites of eyes
    COLOUR_PUPIL,
    COLOUR_ORANGE,
    COLOUR_GOLD,
    COLOUR_VIOLET,
    COLOUR_PINK,
    COLOUR_CREAM,

    // Add a Skin to either. A player's body shades from the first colour to the second.
    COLOUR_SKIN,
    COLOUR_SKIN_INNER = COLOUR_SKIN + SKIN_COUNT,
    COLOUR_COUNT = COLOUR_SKIN_INNER + SKIN_COUNT
} Colour;

// Stone, red, brown, green, white, black (k), orange, yellow, violet, pink and cream.
#define PAINT_LETTERS "srbgwkoyvpc"

enum {
    FOOD_KINDS = 12
};

typedef struct {
    bool dark;
    bool pixels;                    // the square look rather than the rounded one
    bool rainbow;                   // the first seat's body runs through many colours
    uint8_t food;                   // which drawing, below FOOD_KINDS
    uint32_t colours[COLOUR_COUNT]; // 0xRRGGBB
} Theme;

// Items with one label share a colour, which is not the first seat's.
static inline Colour colour_of_label(int label) {
    return (Colour)(COLOUR_SKIN + SKIN_RIVAL + label);
}

#endif
