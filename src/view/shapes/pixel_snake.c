// A snake in the pixel look: it sits squarely in its cells, on a grid of 8 by 8 in each.
#include "view/shapes/layers.h"

#include "view/shapes/drawings.h"

#define PIXEL (1.0F / SPRITE_SIDE)

enum {
    SHADES = 16, // each costs the painter a coat
    JOINT = 4,
    THREAD = 2, // through a gap
};

typedef struct {
    int8_t width;
    int8_t height;
} Size;

// A segment is a square with a patch on it, and on that a detail in the square's colour. All are
// in pixels, around the cell's centre.
typedef struct {
    int8_t side;
    Size patch;
    Size detail;
    bool crossed; // the detail is drawn a second time, turned a quarter
} Segment;

static const Segment segments[SKIN_COUNT] = {
    [SKIN_PLAYER] = {6, .patch = {2, 2}},
    [SKIN_RIVAL] = {6, {4, 4}, .detail = {4, 2}},
    [SKIN_PLAYER + 2] = {6, .patch = {2, 6}},
    [SKIN_PLAYER + 3] = {6, {4, 4}, .detail = {2, 2}},
    [SKIN_PLAYER + 4] = {6, {4, 4}, {4, 2}, .crossed = true},
    [SKIN_PLAYER + 5] = {6, .patch = {6, 2}},
    [SKIN_PLAYER + 6] = {6, .patch = {4, 4}},
    [SKIN_PLAYER + 7] = {.side = 6},
    [SKIN_GHOST] = {.side = 6},
    [SKIN_GREEN] = {6, .patch = {4, 4}},
    [SKIN_YELLOW] = {6, {4, 4}, .detail = {2, 2}},
    [SKIN_RED] = {8, {6, 6}, {4, 2}, .crossed = true},
};

// clang-format off
#define EYES {'k', 12, 12, 37, 37, -1}
static const Stroke *const faces[FACE_COUNT] = {
    [FACE_CALM] = STROKES(EYES),
    [FACE_HUNGRY] = STROKES({'k', -12, 12, 12, 37, -1}, {'k', 25, -12, 50, 12, -1}),
    [FACE_STARTLED] = STROKES({'k', 0, 6, 37, 44, -1}),
    [FACE_CONFUSED] = STROKES({'k', 0, 6, 37, 44, -1}, {'x', 12, 19, 25, 31, -1}),
    [FACE_WAITING] = STROKES({'k', 12, 12, 25, 37, -1}),
    [FACE_CRASHED] = STROKES({'k', 0, 12, 25, 37, 10}, {'k', 25, 12, 0, 37, 10}),
    [FACE_FIERCE] = STROKES(EYES),
};
// clang-format on

static void add_box(Pen *pen, Vector centre, int width, int height) {
    pen_box(pen, centre, (float)width * PIXEL, (float)height * PIXEL, 0);
}

static void use_shade_colour(Pen *pen, const Figure *snake, int index) {
    use_body_colour(pen, snake, (float)(index - index % (snake->length / SHADES + 1)));
}

// Joints show which way a coiled snake runs. `margin` widens every box.
static void draw_segments(Pen *pen, const Figure *snake, bool shaded, int margin) {
    for (int index = snake->length - 1; index >= 0; index--) {
        Joint joint = snake->joints[index];
        Vector centre = centre_of(snake->points[index]);
        Vector way = vector_of(joint.way);
        if (shaded) {
            use_shade_colour(pen, snake, index);
        }
        int side = index == 0 ? SPRITE_SIDE : joint.gap ? THREAD : segments[snake->skin].side;
        int neck = (snake->has_gaps ? THREAD : JOINT) + margin;
        add_box(pen, centre, side + margin, side + margin);
        if (index > 0 && points_apart(snake->points[index], snake->points[index - 1]) > 1) {
            add_box(pen, shifted(centre_of(snake->points[index - 1]), way, -0.5F, 0), neck, neck);
        }
        if (index > 0) {
            add_box(pen, shifted(centre, way, 0.5F, 0), neck, neck);
        }
    }
}

// One box on each solid cell behind the head.
static void stamp_body(Pen *pen, const Figure *snake, bool shaded, int width, int height) {
    for (int index = 1; index < snake->length && width > 0; index++) {
        if (shaded) {
            use_shade_colour(pen, snake, index);
        }
        if (!snake->joints[index].gap) {
            add_box(pen, centre_of(snake->points[index]), width, height);
        }
    }
}

void draw_pixel_snake(Pen *pen, const Figure *snake) {
    const Segment *segment = &segments[snake->skin];
    if (snake->skin == SKIN_GHOST) {
        pen_use(pen, COLOUR_SKIN + SKIN_GHOST, GHOST_OPACITY);
        draw_segments(pen, snake, false, 0);
        return;
    }
    if (use_edge_colour(pen, snake)) {
        draw_segments(pen, snake, false, 2);
    }
    draw_segments(pen, snake, true, 0);
    use_pattern_colour(pen);
    if (snake->seat < 0) {
        pen_use(pen, COLOUR_SKIN_INNER + (int)snake->skin, 1);
    }
    stamp_body(pen, snake, false, segment->patch.width, segment->patch.height);
    stamp_body(pen, snake, true, segment->detail.width, segment->detail.height);
    if (segment->crossed) {
        stamp_body(pen, snake, true, segment->detail.height, segment->detail.width);
    }
    int last = snake->length - 1;
    if (pen->scene->two_headed && snake->seat >= 0 && last > 0) {
        use_shade_colour(pen, snake, last);
        add_box(pen, centre_of(snake->points[last]), SPRITE_SIDE, SPRITE_SIDE);
        stamp_mirrored(pen, faces[FACE_WAITING], centre_of(snake->points[last]),
                       vector_of(ouro_opposite(snake->joints[last].way)), 1);
    }
    use_shade_colour(pen, snake, 0);
    stamp_mirrored(pen, faces[snake->face], centre_of(snake->points[0]), vector_of(snake->gaze), 1);
}
