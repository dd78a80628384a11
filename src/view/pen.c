// A pen that adds shapes to a draw list, and a little geometry.
#include "view/pen.h"

#include <stddef.h>

void pen_dip(Pen *pen, int colour, float opacity) {
    pen->ink = pen->theme->colours[colour] << 8 | (uint32_t)(opacity * UINT8_MAX);
}

static void add(Pen *pen, ShapeKind kind, Vector from, Vector to, float size) {
    if (pen->list->count < DRAW_MAX_SHAPES) {
        pen->list->shapes[pen->list->count++] =
            (Shape){kind, pen->ink, from.x, from.y, to.x, to.y, size};
    }
}

void pen_box(Pen *pen, Vector centre, float width, float height, float rounding) {
    add(pen, SHAPE_BOX, (Vector){centre.x - width / 2, centre.y - height / 2},
        (Vector){centre.x + width / 2, centre.y + height / 2}, rounding);
}

void pen_stroke(Pen *pen, Vector from, Vector to, float width) {
    add(pen, SHAPE_STROKE, from, to, width);
}

static bool goes_straight_on(const Shape *last, Vector from, Vector to) {
    bool joined = last->kind == SHAPE_STROKE && last->x2 == from.x && last->y2 == from.y;
    bool vertical = last->x1 == from.x && from.x == to.x;
    bool horizontal = last->y1 == from.y && from.y == to.y;
    return joined && (vertical || horizontal);
}

void pen_continue(Pen *pen, Vector from, Vector to, float width) {
    Shape *last = pen->list->count > 0 ? &pen->list->shapes[pen->list->count - 1] : NULL;
    if (last && last->colour == pen->ink && last->size == width &&
        goes_straight_on(last, from, to)) {
        last->x2 = to.x;
        last->y2 = to.y;
    } else {
        pen_stroke(pen, from, to, width);
    }
}

void pen_disc(Pen *pen, Vector centre, float width) {
    pen_stroke(pen, centre, centre, width);
}

void pen_cross(Pen *pen, Vector centre, float reach, float width) {
    for (int side = -1; side <= 1; side += 2) {
        Vector diagonal = {reach, reach * (float)side};
        pen_stroke(pen, shifted(centre, diagonal, -1, 0), shifted(centre, diagonal, 1, 0), width);
    }
}

void pen_chevron(Pen *pen, Vector centre, OuroDirection way, float width) {
    Vector ahead = vector_of(way);
    for (int side = -1; side <= 1; side += 2) {
        pen_stroke(pen, shifted(centre, ahead, 0.14F, 0),
                   shifted(centre, ahead, -0.1F, 0.24F * (float)side), width);
    }
}

void pen_rays(Pen *pen, Vector centre, float from, float to, float width) {
    const float eighth_turn = 0.7071F; // both its sine and its cosine
    Vector ray = {0.9239F, 0.3827F};   // a sixteenth of a turn, so that none lies along a snake
    for (int count = 0; count < 8; count++) {
        pen_stroke(pen, shifted(centre, ray, from, 0), shifted(centre, ray, to, 0), width);
        ray = shifted((Vector){0, 0}, ray, eighth_turn, eighth_turn);
    }
}

Vector centre_of(OuroPoint cell) {
    return (Vector){(float)cell.x + 0.5F, (float)cell.y + 0.5F};
}

Vector vector_of(OuroDirection way) {
    return (Vector){(float)ouro_dx(way), (float)ouro_dy(way)};
}

Vector shifted(Vector from, Vector way, float ahead, float aside) {
    return (Vector){from.x + way.x * ahead - way.y * aside, from.y + way.y * ahead + way.x * aside};
}

// A jump of more than one cell crossed the edge, so it went the other way.
static float unit_step(int difference) {
    int sign = (difference > 0) - (difference < 0);
    return (float)(difference == sign ? sign : -sign);
}

Vector step_between(OuroPoint from, OuroPoint to) {
    return (Vector){unit_step(to.x - from.x), unit_step(to.y - from.y)};
}

float pen_wave(const Pen *pen, float period_ms) {
    float periods = pen->calm ? 0 : pen->scene->time_ms / period_ms;
    float phase = periods - (float)(int)periods;
    float height = phase < 0.5F ? 2 * phase : 2 - 2 * phase;
    return height * height * (3 - 2 * height);
}
