// A theme's colours, as near as the terminal can show them.
#include "term/screen/palette.h"

#include <curses.h>
#include <limits.h>
#include <stdlib.h>

enum {
    DEFAULT = -1,    // the terminal's own text or background colour
    BRIGHT = 8,      // add one of the eight plain colours
    CUBE_START = 16, // the 256 colours: 16 of the user's, a 6×6×6 cube, then a ramp of greys
    CUBE_SIDE = 6,
    RAMP_START = 232,
    FULL_PALETTE = 256,
};

static enum {
    MONOCHROME,
    BASIC,
    THEMED
} depth;
static int numbers[COLOUR_COUNT]; // the terminal's number for each colour

static int cube_level(int step) {
    return step == 0 ? 0 : 55 + 40 * step;
}

// `channel` is 0 for blue, 1 for green and 2 for red.
static int brightness_of(int number, int channel) {
    if (number >= RAMP_START) {
        return 8 + 10 * (number - RAMP_START);
    }
    static const int PLACES[] = {1, CUBE_SIDE, CUBE_SIDE * CUBE_SIDE};
    return cube_level((number - CUBE_START) / PLACES[channel] % CUBE_SIDE);
}

static int nearest_number(uint32_t rgb) {
    int nearest = CUBE_START;
    int least = INT_MAX;
    for (int number = CUBE_START; number < FULL_PALETTE; number++) {
        int distance = 0;
        for (int channel = 0; channel < 3; channel++) {
            int gap = brightness_of(number, channel) - (uint8_t)(rgb >> (CHAR_BIT * channel));
            distance += gap * gap;
        }
        if (distance < least) {
            least = distance;
            nearest = number;
        }
    }
    return nearest;
}

static int basic_number(Colour colour) {
    // There are not enough to go round, so the later ones rely on their patterns.
    static const short skins[] = {COLOR_GREEN, COLOR_MAGENTA, COLOR_YELLOW, COLOR_CYAN,
                                  COLOR_RED,   COLOR_WHITE,   COLOR_BLUE};
    bool has_bright = COLORS > BRIGHT && COLORS <= FULL_PALETTE;
    if (colour >= COLOUR_SKIN_INNER) { // a head, which must stand out from its coils
        return basic_number(colour - SKIN_COUNT) + (has_bright ? BRIGHT : 0);
    }
    if (colour >= COLOUR_SKIN && colour < COLOUR_SKIN + SKIN_CHOICES) {
        int skin = (int)colour - COLOUR_SKIN;
        int others = (int)(sizeof skins / sizeof *skins) - 1;
        return skins[skin == SKIN_PLAYER ? 0 : 1 + (skin - 1) % others];
    }
    switch ((int)colour) {
    case COLOUR_ACCENT:
    case COLOUR_SKIN + SKIN_GREEN:
        return COLOR_GREEN;
    case COLOUR_DANGER:
    case COLOUR_FOOD:
    case COLOUR_SKIN + SKIN_RED:
        return COLOR_RED;
    case COLOUR_STEM:
    case COLOUR_GOLD:
    case COLOUR_SKIN + SKIN_YELLOW:
        return COLOR_YELLOW;
    case COLOUR_VIOLET:
        return COLOR_MAGENTA;
    case COLOUR_SKIN + SKIN_GHOST:
        return COLOR_CYAN;
    case COLOUR_WALL:
        return COLOR_BLUE;
    case COLOUR_ON_ACCENT:
        return COLOR_BLACK;
    case COLOUR_LINE:
        return has_bright ? BRIGHT + COLOR_BLACK : DEFAULT;
    default:
        return DEFAULT;
    }
}

void palette_choose(const char *theme) {
    const char *no_colour = getenv("NO_COLOR");
    if ((no_colour && *no_colour != '\0') || !has_colors() || start_color() == ERR ||
        use_default_colors() == ERR) {
        depth = MONOCHROME;
        return;
    }
    bool named = *theme != '\0' && !span_is(span_of(theme), "auto");
    depth = named && COLORS == FULL_PALETTE ? THEMED : BASIC;
    const Theme *named_theme = theme_named(span_of(theme), true);
    for (Colour colour = 0; colour < COLOUR_COUNT; colour++) {
        numbers[colour] =
            depth == THEMED ? nearest_number(named_theme->colours[colour]) : basic_number(colour);
    }
    // Only the greys lie close enough together for a chequer that does not glare.
    if (depth == THEMED &&
        (numbers[COLOUR_FLOOR] < RAMP_START || numbers[COLOUR_FLOOR_EVEN] < RAMP_START)) {
        numbers[COLOUR_FLOOR_EVEN] = numbers[COLOUR_FLOOR];
    }
}

bool palette_is_themed(void) {
    return depth == THEMED;
}

void palette_use(Colour ink, Colour paper, bool bold) {
    attr_t attributes = bold ? A_BOLD : A_NORMAL;
    int pair = 0;
    if (depth == MONOCHROME) {
        attributes |= ink == COLOUR_ON_ACCENT ? A_REVERSE : A_NORMAL;
    } else if (numbers[ink] != DEFAULT || numbers[paper] != DEFAULT) {
        pair = alloc_pair(numbers[ink], numbers[paper]);
    }
    if ((ink == COLOUR_MUTED || ink == COLOUR_LINE) && pair == 0) {
        attributes |= A_DIM;
    }
    attr_set(attributes, (short)(pair > 0 ? pair : 0), NULL);
}
