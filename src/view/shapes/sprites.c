// Upright pictures made of pixels: the items of the pixel look, and digits in either look.
#include "view/shapes/drawings.h"

enum {
    DIGIT_COLUMNS = 3,
    DIGIT_ROWS = 5,
};

// An octal digit for each row, from the top.
static const uint16_t digits[SCENE_LABELS] = {075557, 026227, 071747, 071717, 055711,
                                              074717, 074757, 071111, 075757, 075717};

// So many pixels of a row, on an upright grid whose top left is `corner`. `margin` is in pixels.
static void add_pixels(Pen *pen, Vector corner, float pixel, OuroPoint first, int count,
                       float margin) {
    Vector from = pen_beside(pen, corner, pixel * ((float)first.x - margin),
                             pixel * ((float)first.y - margin));
    pen_span(pen, from,
             pen_beside(pen, from, pixel * ((float)count + 2 * margin), pixel * (1 + 2 * margin)),
             0);
}

static void add_runs(Pen *pen, const char *sprite, char paint, Vector centre, float margin) {
    Vector corner = pen_beside(pen, centre, -0.5F, -0.5F);
    for (int index = 0, run = 0; index < SPRITE_SIDE * SPRITE_SIDE; index++) {
        int x = index % SPRITE_SIDE;
        run = sprite[index] == paint ? run + 1 : 0;
        if (run > 0 && (x == SPRITE_SIDE - 1 || sprite[index + 1] != paint)) {
            OuroPoint first = {(int8_t)(x + 1 - run), (int8_t)(index / SPRITE_SIDE)};
            add_pixels(pen, corner, 1.0F / SPRITE_SIDE, first, run, margin);
            run = 0;
        }
    }
}

// Paint by paint, so that each is one coat. A light theme's paints need an outline, unless they
// were chosen for pixels.
void stamp_sprite(Pen *pen, const char *sprite, Vector centre) {
    uint32_t own = pen->ink;
    bool needs_outline = !pen->theme->dark && !pen->theme->pixels && (uint8_t)own == UINT8_MAX;
    for (int outline = needs_outline; outline >= 0; outline--) {
        for (const char *paint = PAINT_LETTERS "x"; *paint; paint++) {
            pen_use_paint(pen, *paint, own);
            if (outline) {
                pen_use(pen, COLOUR_OUTLINE, 1);
            }
            add_runs(pen, sprite, *paint, centre, (float)outline / 2);
        }
    }
}

void stamp_digit(Pen *pen, int digit, Vector centre, float width) {
    float pixel = width / (DIGIT_ROWS + 2);
    Vector corner = pen_beside(pen, centre, -pixel * DIGIT_COLUMNS / 2, -pixel * DIGIT_ROWS / 2);
    pen_dot(pen, centre, width * (pen->pixels ? 1 : 1.1F));
    pen_use(pen, COLOUR_PANEL, 1);
    for (int index = 0; index < DIGIT_COLUMNS * DIGIT_ROWS; index++) {
        if (digits[digit % SCENE_LABELS] >> (DIGIT_COLUMNS * DIGIT_ROWS - 1 - index) & 1U) {
            OuroPoint at = {(int8_t)(index % DIGIT_COLUMNS), (int8_t)(index / DIGIT_COLUMNS)};
            add_pixels(pen, corner, pixel, at, 1, 0);
        }
    }
}
