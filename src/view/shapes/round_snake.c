// A snake in the round look: a smooth, tapering tube with a face.
#include "view/shapes/layers.h"

#include "view/shapes/drawings.h"

#define BODY_WIDTH 0.78F
#define TIP_WIDTH 0.32F
#define HEAD_WIDTH 0.94F
#define THREAD_WIDTH 0.12F // through a gap
#define DOORSTEP 0.1F      // how far from a cell's centre a tube goes toward a door

enum {
    TAPER_CELLS = 6,
    PIECES = 24,     // of the taper, and of the rest. Each costs the painter a coat
    BULGE_CELLS = 9, // how far down the body a meal shows
};

// clang-format off
#define WHITES {'w', 6, 23, 6, 23, 39}

// Pupils that follow the keys are added to the first two.
static const Stroke *const faces[FACE_COUNT] = {
    [FACE_CALM] = STROKES(WHITES),
    [FACE_HUNGRY] = STROKES({'x', 22, 14, 22, 14, 70}, {'k', 34, 0, 32, 15, 32}, {'p', 36, 0, 36, 6, 15},
                         {'w', -2, 24, -2, 24, 39}),
    [FACE_STARTLED] = STROKES({'w', 6, 26, 6, 26, 49}, {'k', 8, 26, 8, 26, 13}),
    [FACE_CONFUSED] = STROKES({'w', 6, 25, 6, 25, 47}, {'k', 6, 25, 6, 25, 34}, {'w', 8, 25, 8, 25, 23},
                           {'k', 6, 25, 6, 25, 10}),
    [FACE_WAITING] = STROKES(WHITES, {'k', 4, 11, 12, 23, 7}, {'k', 12, 23, 4, 35, 7}),
    [FACE_CRASHED] = STROKES(WHITES, {'k', -2, 15, 14, 31, 7}, {'k', 14, 15, -2, 31, 7}),
    [FACE_FIERCE] = STROKES({'w', 40, 15, 55, 12, 10}, {'w', 8, 23, 8, 23, 34}, {'k', 14, 21, 14, 21, 16},
                         {'k', 8, 5, -13, 36, 13}),
};

// Colour is never all that differs. A skin with no row has a stripe.
#define BANDS STROKES({'x', 0, 0, 0, 24, 15})
#define CHEVRONS STROKES({'x', 12, 0, -10, 22, 12})
#define CROSSES STROKES({'x', -16, -16, 16, 16, 11})
static const Stroke *const patterns[SKIN_COUNT] = {
    [SKIN_PLAYER] = STROKES({'x', 0, 0, 0, 0, 23}),
    [SKIN_PLAYER + 2] = BANDS,
    [SKIN_PLAYER + 3] = CHEVRONS,
    [SKIN_PLAYER + 4] = STROKES({'x', 0, 18, 0, 18, 19}),
    [SKIN_PLAYER + 5] = CROSSES,
    [SKIN_PLAYER + 6] = STROKES({'x', 0, 0, 0, 0, 52}),
    [SKIN_PLAYER + 7] = STROKES({'x', -17, 17, 17, 17, 11}),
    [SKIN_GREEN] = BANDS,
    [SKIN_YELLOW] = CHEVRONS,
    [SKIN_RED] = CROSSES,
};
// clang-format on

// A snake is drawn along a track of cells: its own, and then the one that its tail has just left.
// A place on the track is measured in cells from the first.
typedef struct {
    const Figure *snake;
    float head;
    float tail;
    float taper; // the place from which the body narrows
    int pieces;
} Track;

static Track track_of(const Pen *pen, const Figure *snake) {
    Track track = {.snake = snake, .tail = (float)snake->length - 1};
    track.head = snake->length + snake->trails > 1 ? 1 - snake->progress : 0;
    track.tail += snake->trails ? track.head : 0;
    track.taper = track.tail - lesser((track.tail - track.head) * 0.7F, TAPER_CELLS);
    track.pieces = pen->scene->figure_count > 2 ? PIECES / 2 : PIECES;
    return track;
}

static float width_at(const Track *track, float place) {
    float along = place > track->taper ? (place - track->taper) / (track->tail - track->taper) : 0;
    return BODY_WIDTH - (BODY_WIDTH - TIP_WIDTH) * along * (0.4F + 0.6F * along);
}

// Where a place between cell `index` and the next appears: as seen from the one, and from the
// other. Those differ across an edge or a jump.
typedef struct {
    Vector at[2];
    bool shows[2];
    Vector ahead;
} Spot;

static Spot locate(const Track *track, int index, float place) {
    const Figure *snake = track->snake;
    int next = index + (index + 1 < snake->length + snake->trails);
    Joint joint = snake->joints[next];
    float along = place - (float)index;
    bool jumps = joint.jumps && next > index;
    float most = jumps ? DOORSTEP : 1;
    Spot spot = {.ahead = vector_of(joint.way)};
    spot.at[0] = shifted(centre_of(snake->points[index]), spot.ahead, -lesser(along, most), 0);
    spot.at[1] = shifted(centre_of(snake->points[next]), spot.ahead, lesser(1 - along, most), 0);
    spot.shows[0] = !jumps || along < 0.5F;
    spot.shows[1] =
        jumps ? along >= 0.5F : points_apart(snake->points[index], snake->points[next]) > 1;
    return spot;
}

static void stroke_between(Pen *pen, const Track *track, float from, float to, float width) {
    int index = (int)from;
    do {
        Spot start = locate(track, index, greater(from, (float)index));
        Spot end = locate(track, index, lesser(to, (float)index + 1));
        for (int copy = 0; copy < 2; copy++) {
            if (start.shows[copy] || end.shows[copy]) {
                pen_continue(pen, start.at[copy], end.at[copy], width);
            }
        }
    } while ((float)++index < to);
}

// From the tail up, so that where a body crosses itself the newer part lies on top. With no
// `margin` it is shaded; with one it is an edge, in the pen's ink.
static void draw_stretch(Pen *pen, const Track *track, float from, float to, int pieces,
                         float margin) {
    float piece = (to - from) / (float)pieces;
    while (pieces-- > 0) {
        float start = from + piece * (float)pieces;
        float end = lesser(start + piece, to);
        if (margin == 0) {
            use_body_colour(pen, track->snake, start - track->head);
        }
        float width = track->snake->has_gaps ? THREAD_WIDTH : width_at(track, (start + end) / 2);
        stroke_between(pen, track, start, end, width + margin);
    }
}

// Between gaps a body is beads, which stay where they were laid.
static void draw_beads(Pen *pen, const Track *track, float margin) {
    const Figure *snake = track->snake;
    for (int index = snake->length + snake->trails - 1; index > 0; index--) {
        if (!snake->joints[index].gap) {
            if (margin == 0) {
                // In steps, so that a long snake takes few coats.
                use_body_colour(pen, snake, (float)(index - index % (snake->length / PIECES + 1)));
            }
            float left = index < snake->length ? 1 : track->head;
            pen_dot(pen, centre_of(snake->points[index]), (HEAD_WIDTH - 0.06F + margin) * left);
        }
    }
}

static void draw_body(Pen *pen, const Track *track, float margin) {
    bool shaded = margin == 0;
    draw_stretch(pen, track, track->taper, track->tail, track->pieces / (shaded ? 1 : 2), margin);
    draw_stretch(pen, track, track->head, track->taper, shaded ? track->pieces : 1, margin);
    if (track->snake->has_gaps) {
        draw_beads(pen, track, margin);
    }
}

// An edge that means something, or else a shadow by day and a glow by night.
static void draw_edge(Pen *pen, const Track *track) {
    Vector offset = pen->offset;
    float margin = 0.17F;
    if (track->snake->seat < 0) {
        pen_use(pen, COLOUR_OUTLINE, 1);
    } else if (!use_edge_colour(pen, track->snake)) {
        pen_use(pen, COLOUR_FLOOR_EVEN, 1);
        pen_tint(pen, COLOUR_SKIN_INNER + (int)track->snake->skin, 0.2F);
        if (!pen->theme->dark) {
            pen->offset = pen_beside(pen, offset, 0, 0.1F);
            margin = 0.02F;
        }
    }
    draw_body(pen, track, margin);
    stroke_between(pen, track, track->head, track->head, HEAD_WIDTH + margin);
    pen->offset = offset;
}

// The meal stays in its cell while the body slides over it.
static void draw_bulge(Pen *pen, const Track *track) {
    const Figure *snake = track->snake;
    for (int index = 1; index < BULGE_CELLS && index < snake->length - 1; index++) {
        if (snake->meal_age_ms >= 0 && points_apart(snake->points[index], snake->meal) == 0 &&
            snake->meal_age_ms < (float)(index + 2) * pen->scene->game->interval_ms) {
            float place = (float)index - track->head;
            use_body_colour(pen, snake, place);
            pen_dot(pen, centre_of(snake->meal),
                    width_at(track, (float)index) + 0.3F * (1 - place / BULGE_CELLS));
        }
    }
}

static void stamp_at(Pen *pen, const Track *track, float place, const Stroke *strokes,
                     float scale) {
    Spot spot = locate(track, (int)place, place);
    for (int copy = 0; copy < 2; copy++) {
        if (spot.shows[copy]) {
            stamp_mirrored(pen, strokes, spot.at[copy], spot.ahead, scale);
        }
    }
}

static void draw_pattern(Pen *pen, const Track *track) {
    const Stroke *pattern = patterns[track->snake->skin];
    use_pattern_colour(pen);
    if (!pattern) {
        stroke_between(pen, track, track->head, greater(track->head, track->tail - 0.5F), 0.17F);
    }
    for (int spot = 1; pattern && track->head + (float)spot < track->tail - 0.4F; spot++) {
        float place = track->head + (float)spot;
        stamp_at(pen, track, place, pattern, width_at(track, place) / BODY_WIDTH);
    }
}

static void draw_tongue(Pen *pen, Vector head, Vector ahead) {
    float out = (pen_wave(pen, 2600) - 0.94F) * 16;
    if (out > 0) {
        pen_use(pen, COLOUR_FOOD, 1);
        stamp_mirrored(pen, STROKES({'x', 0, 0, 40, 0, 8}, {'x', 40, 0, 52, 9, 8}),
                       shifted(head, ahead, 0.3F * out, 0), ahead, 1);
    }
}

static void draw_head(Pen *pen, const Figure *snake, Vector head) {
    Vector ahead = vector_of(snake->joints[0].way);
    if (snake->face == FACE_CRASHED && !pen->calm) {
        head = shifted(head, ahead, greater(0, 0.3F - pen->scene->aftermath), 0); // it recoils
    } else if (snake->face == FACE_CALM) {
        draw_tongue(pen, head, ahead);
    }
    use_body_colour(pen, snake, 0);
    pen_dot(pen, head, HEAD_WIDTH);
    stamp_mirrored(pen, faces[snake->face], head, ahead, 1);
    if (snake->face == FACE_CALM || snake->face == FACE_HUNGRY) {
        stamp_mirrored(pen, STROKES({'k', 4, 23, 4, 23, 22}),
                       shifted(head, vector_of(snake->gaze), 0.085F, 0), ahead, 1);
    }
}

void draw_round_snake(Pen *pen, const Figure *snake) {
    Track track = track_of(pen, snake);
    if (snake->skin == SKIN_GHOST) {
        // One width makes one coat of paint, which stays evenly translucent.
        pen_use(pen, COLOUR_SKIN + SKIN_GHOST, GHOST_OPACITY);
        stroke_between(pen, &track, track.head, track.tail, BODY_WIDTH * 0.8F);
        stroke_between(pen, &track, track.head, track.head, BODY_WIDTH * 0.5F);
        return;
    }
    draw_edge(pen, &track);
    draw_body(pen, &track, 0);
    if (!snake->has_gaps) {
        draw_bulge(pen, &track);
        draw_pattern(pen, &track);
    }
    if (pen->scene->two_headed && snake->seat >= 0) {
        // The head to be is asleep.
        use_body_colour(pen, snake, track.tail - track.head);
        stamp_at(pen, &track, track.tail,
                 STROKES({'x', 0, 0, 0, 0, 78}, {'w', -6, 18, -6, 18, 29}, {'k', -7, 9, -7, 27, 7}),
                 1);
    }
    Spot head = locate(&track, 0, track.head);
    for (int copy = 0; copy < 2; copy++) {
        if (head.shows[copy]) {
            draw_head(pen, snake, head.at[copy]);
        }
    }
}
