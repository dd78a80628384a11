// The pixel look: everything sits squarely in its cell, on a grid of 8 by 8.
#include "view/pen.h"

enum {
    PIXELS = 8
};

#define PIXEL (1.0F / PIXELS)

// f is the fruit, h its highlight, s the stem and l the leaf.
static const char apple[PIXELS][PIXELS + 1] = {
    // clang-format off
    "...s.ll.",
    "...sll..",
    ".ffsfff.",
    "fhhfffff",
    "fhffffff",
    "ffffffff",
    ".ffffff.",
    "..ffff..",
    // clang-format on
};

void draw_pixel_apple(Pen *pen, OuroPoint cell, float opacity) {
    static const char letters[] = "fhsl";
    static const Colour colours[] = {COLOUR_FOOD, COLOUR_SHINE, COLOUR_STEM, COLOUR_LEAF};
    for (int coat = 0; letters[coat]; coat++) {
        pen_dip(pen, colours[coat], opacity);
        for (int y = 0; y < PIXELS; y++) {
            for (int x = 0; x < PIXELS; x++) {
                Vector centre = {(float)cell.x + ((float)x + 0.5F) * PIXEL,
                                 (float)cell.y + ((float)y + 0.5F) * PIXEL};
                if (apple[y][x] == letters[coat]) {
                    pen_box(pen, centre, PIXEL, PIXEL, 0);
                }
            }
        }
    }
}

// A segment is a square with a darker one inside, and on that a detail in the outer colour.
// All in pixels, around the cell's centre.
typedef struct {
    int8_t outer;
    int8_t inner;
    int8_t detail_width;
    int8_t detail_height;
    bool crossed; // the detail is drawn a second time, turned a quarter
} Segment;

static const Segment segments[SKIN_COUNT] = {
    [SKIN_PLAYER] = {.outer = 6, .inner = 4},
    [SKIN_RIVAL] = {.outer = 6, .inner = 4, .detail_width = 2, .detail_height = 2},
    [SKIN_GHOST] = {.outer = 6},
    [SKIN_GREEN] = {.outer = 6, .inner = 4},
    [SKIN_YELLOW] = {.outer = 6, .inner = 4, .detail_width = 2, .detail_height = 2},
    [SKIN_RED] = {.outer = 8, .inner = 6, .detail_width = 4, .detail_height = 2, .crossed = true},
};

// One box on each cell of the body, from cell `first` to the tail.
static void stamp(Pen *pen, const Figure *snake, int first, int width, int height) {
    for (int index = first; index < snake->length && width > 0; index++) {
        pen_box(pen, centre_of(snake->points[index]), (float)width * PIXEL, (float)height * PIXEL,
                0);
    }
}

void draw_pixel_snake(Pen *pen, const Figure *snake) {
    const Segment *segment = &segments[snake->skin];
    int outer = COLOUR_SKIN + (int)snake->skin;
    bool ghost = snake->skin == SKIN_GHOST;
    Vector head = centre_of(snake->points[0]);

    // Joints show which way a coiled snake runs.
    pen_dip(pen, outer, ghost ? GHOST_OPACITY : 1);
    stamp(pen, snake, 1, segment->outer, segment->outer);
    for (int index = 1; index < snake->length; index++) {
        Vector way = step_between(snake->points[index], snake->points[index - 1]);
        pen_box(pen, shifted(centre_of(snake->points[index]), way, 0.5F, 0), 4 * PIXEL, 4 * PIXEL,
                0);
    }
    pen_box(pen, head, 1, 1, 0);
    if (ghost) {
        return;
    }

    pen_dip(pen, COLOUR_SKIN_INNER + (int)snake->skin, 1);
    stamp(pen, snake, 1, segment->inner, segment->inner);
    pen_dip(pen, outer, 1);
    stamp(pen, snake, 1, segment->detail_width, segment->detail_height);
    if (segment->crossed) {
        stamp(pen, snake, 1, segment->detail_height, segment->detail_width);
    }

    pen_dip(pen, COLOUR_PUPIL, 1);
    for (int side = -1; side <= 1; side += 2) {
        Vector eye = shifted(head, vector_of(snake->gaze), 2 * PIXEL, 2 * PIXEL * (float)side);
        pen_box(pen, eye, 2 * PIXEL, 2 * PIXEL, 0);
    }
}
