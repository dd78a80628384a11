// The rounded look: a smooth, tapering snake with a face, and a plump apple.
#include "view/pen.h"

#define BODY_WIDTH 0.78F
#define TIP_WIDTH 0.3F
#define HEAD_WIDTH 0.94F

enum {
    TAPER_CELLS = 7,
    PIECES_PER_CELL = 6, // of the taper, each with a width of its own
    BULGE_CELLS = 9,     // how far down the body a meal shows
    CRUMBS_MS = 420,
};

void draw_round_apple(Pen *pen, Vector centre, float size) {
    Vector up = {0, -size};
    pen_dip(pen, COLOUR_PUPIL, 0.14F);
    pen_stroke(pen, shifted(centre, up, -0.36F, -0.16F), shifted(centre, up, -0.36F, 0.16F),
               0.24F * size);
    pen_dip(pen, COLOUR_STEM, 1);
    pen_stroke(pen, centre, shifted(centre, up, 0.44F, -0.05F), 0.09F * size);
    pen_dip(pen, COLOUR_FOOD, 1);
    for (int side = -1; side <= 1; side += 2) {
        pen_stroke(pen, shifted(centre, up, 0, 0.11F * (float)side),
                   shifted(centre, up, -0.12F, 0.06F * (float)side), 0.6F * size);
    }
    pen_dip(pen, COLOUR_LEAF, 1);
    pen_stroke(pen, shifted(centre, up, 0.37F, 0.12F), shifted(centre, up, 0.43F, 0.24F),
               0.17F * size);
    pen_dip(pen, COLOUR_SHINE, 0.6F);
    pen_stroke(pen, shifted(centre, up, 0.12F, -0.19F), shifted(centre, up, 0.02F, -0.25F),
               0.11F * size);
}

// A snake is drawn along a track of cells: its own, and then the one that its tail has just left.
// A place on the track is measured in cells from the first.
typedef struct {
    const Figure *snake;
    float head;
    float tail;
    float taper; // the place from which the body narrows
} Track;

static OuroPoint cell_of(const Track *track, int index) {
    return index < track->snake->length ? track->snake->points[index] : track->snake->tail_before;
}

static Track track_of(const Figure *snake) {
    Track track = {snake, 1 - snake->progress, (float)snake->length - 1, 0};
    Vector left = step_between(snake->points[snake->length - 1], snake->tail_before);
    track.tail += left.x != 0 || left.y != 0 ? track.head : 0;
    float half = (track.tail - track.head) * 0.7F;
    track.taper = track.tail - (half < TAPER_CELLS ? half : TAPER_CELLS);
    return track;
}

static float width_at(const Track *track, float place) {
    float along = place > track->taper ? (place - track->taper) / (track->tail - track->taper) : 0;
    return BODY_WIDTH - (BODY_WIDTH - TIP_WIDTH) * along * (0.4F + 0.6F * along);
}

// Where a place appears, between cell `index` and the next: once, or on both sides of the board
// when those cells lie across an edge. Returns how many times.
static int locate(const Track *track, int index, float place, Vector *at) {
    OuroPoint near = cell_of(track, index);
    OuroPoint far = cell_of(track, index + 1);
    Vector way = step_between(near, far);
    at[0] = shifted(centre_of(near), way, place - (float)index, 0);
    at[1] = shifted(centre_of(far), way, place - (float)index - 1, 0);
    return (float)(far.x - near.x) == way.x && (float)(far.y - near.y) == way.y ? 1 : 2;
}

static void stroke_between(Pen *pen, const Track *track, float from, float to, float width) {
    for (int index = (int)from; (float)index < to; index++) {
        Vector starts[2];
        Vector ends[2];
        locate(track, index, from > (float)index ? from : (float)index, starts);
        int copies = locate(track, index, to < (float)index + 1 ? to : (float)index + 1, ends);
        for (int copy = 0; copy < copies; copy++) {
            pen_continue(pen, starts[copy], ends[copy], width);
        }
    }
}

static void disc_at(Pen *pen, const Track *track, float place, float width) {
    Vector at[2];
    int copies = locate(track, (int)place, place, at);
    for (int copy = 0; copy < copies; copy++) {
        pen_disc(pen, at[copy], width);
    }
}

// `scale` is 1 for the body, and less for the stripe along it.
static void draw_tube(Pen *pen, const Track *track, float from, float scale) {
    stroke_between(pen, track, from, track->taper, BODY_WIDTH * scale);
    int pieces = (int)((track->tail - track->taper) * PIECES_PER_CELL) + 1;
    float piece = (track->tail - track->taper) / (float)pieces;
    for (int index = 0; index < pieces; index++) {
        float start = track->taper + piece * (float)index;
        if (start >= from) {
            stroke_between(pen, track, start, start + piece,
                           width_at(track, start + piece) * scale);
        }
    }
}

// The meal stays in its cell while the body slides over it.
static void draw_bulge(Pen *pen, const Track *track) {
    const Figure *snake = track->snake;
    for (int index = 1; index < BULGE_CELLS && index < snake->length - 1; index++) {
        OuroPoint cell = snake->points[index];
        if (snake->meal_age_ms >= 0 && cell.x == snake->meal.x && cell.y == snake->meal.y &&
            snake->meal_age_ms < (float)(index + 2) * pen->scene->game->interval_ms) {
            float fade = 1 - ((float)index - track->head) / BULGE_CELLS;
            pen_disc(pen, centre_of(cell), width_at(track, (float)index) + 0.26F * fade);
        }
    }
}

// Spots for the first player and a stripe for the second, so that colour is not all that differs.
static void draw_pattern(Pen *pen, const Track *track) {
    pen_dip(pen, COLOUR_SKIN_INNER + (int)track->snake->skin, 1);
    if (track->snake->skin == SKIN_RIVAL) {
        draw_tube(pen, track, track->head + 0.8F, 0.22F);
        return;
    }
    for (int spot = 1; track->head + (float)spot < track->tail - 0.4F; spot++) {
        float place = track->head + (float)spot;
        disc_at(pen, track, place, width_at(track, place) * 0.33F);
    }
}

static void draw_tongue(Pen *pen, Vector head, Vector ahead) {
    float out = (pen_wave(pen, 2600) - 0.94F) * 16;
    if (out > 0) {
        Vector fork = shifted(head, ahead, 0.4F + 0.3F * out, 0);
        pen_dip(pen, COLOUR_FOOD, 1);
        pen_stroke(pen, head, fork, 0.08F);
        pen_stroke(pen, fork, shifted(fork, ahead, 0.12F, 0.09F), 0.08F);
        pen_stroke(pen, fork, shifted(fork, ahead, 0.12F, -0.09F), 0.08F);
    }
}

static void draw_head(Pen *pen, const Figure *snake, Vector head) {
    Vector ahead = vector_of(snake->heading);
    Vector gaze = vector_of(snake->gaze);
    if (snake->crashed && !pen->calm && pen->scene->aftermath < 0.3F) {
        head = shifted(head, ahead, 0.3F - pen->scene->aftermath, 0); // it recoils
    } else if (!snake->crashed) {
        draw_tongue(pen, head, ahead);
    }
    pen_dip(pen, COLOUR_SKIN + (int)snake->skin, 1);
    pen_disc(pen, head, HEAD_WIDTH);
    for (int side = -1; side <= 1; side += 2) {
        Vector eye = shifted(head, ahead, 0.06F, 0.23F * (float)side);
        pen_dip(pen, COLOUR_SHINE, 1);
        pen_disc(pen, eye, 0.39F);
        pen_dip(pen, COLOUR_PUPIL, 1);
        if (snake->crashed) {
            pen_cross(pen, eye, 0.085F, 0.07F);
        } else {
            pen_disc(pen, shifted(eye, gaze, 0.085F, 0), 0.21F);
        }
    }
}

// The engine takes a food as the step begins, but the picture keeps it until the head gets there.
static void draw_meal(Pen *pen, const Figure *snake) {
    float interval_ms = pen->scene->game->interval_ms;
    if (snake->meal_age_ms < 0) {
        return;
    }
    if (snake->meal_age_ms < interval_ms && snake->progress < 1) {
        draw_round_apple(pen, centre_of(snake->meal), 1 - 0.5F * snake->progress);
    }
    float flight = (snake->meal_age_ms - interval_ms / 2) / CRUMBS_MS;
    if (flight > 0 && flight < 1 && !pen->calm) {
        float distance = 0.45F + flight * (2 - flight) * 0.85F;
        pen_dip(pen, COLOUR_FOOD, 1 - flight * flight);
        pen_rays(pen, centre_of(snake->meal), distance, distance, 0.22F * (1 - flight) + 0.04F);
    }
}

void draw_round_snake(Pen *pen, const Figure *snake) {
    Track track = track_of(snake);
    if (snake->skin == SKIN_GHOST) {
        // One width makes one coat of paint, which stays evenly translucent.
        pen_dip(pen, COLOUR_SKIN + SKIN_GHOST, GHOST_OPACITY);
        stroke_between(pen, &track, track.head, track.tail, BODY_WIDTH * 0.8F);
        disc_at(pen, &track, track.head, BODY_WIDTH * 0.5F);
        return;
    }

    draw_meal(pen, snake);
    pen_dip(pen, COLOUR_SKIN + (int)snake->skin, 1);
    draw_tube(pen, &track, track.head, 1);
    draw_bulge(pen, &track);
    draw_pattern(pen, &track);

    Vector heads[2];
    int copies = locate(&track, 0, track.head, heads);
    for (int copy = 0; copy < copies; copy++) {
        draw_head(pen, snake, heads[copy]);
    }
}
