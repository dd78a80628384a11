// Adds shapes to a draw list, turned and shaken as the picture requires.
#include "view/shapes/pen.h"

#include "base/text.h"

#include <assert.h>
#include <limits.h>

enum {
    RING_SIDES = 24
};

#define DOT_SPACING 0.5F

void pen_use(Pen *pen, int colour, float opacity) {
    pen->ink = pen->theme->colours[colour] << CHAR_BIT | (uint32_t)(opacity * UINT8_MAX);
}

void pen_use_paint(Pen *pen, char paint, uint32_t own) {
    pen->ink = own;
    for (int index = 0; PAINT_LETTERS[index]; index++) {
        if (PAINT_LETTERS[index] == lower_case(paint)) {
            pen_use(pen, COLOUR_WALL + index, (float)(uint8_t)own / UINT8_MAX);
        }
    }
}

void pen_tint(Pen *pen, int colour, float share) {
    uint32_t mixed = (uint8_t)pen->ink;
    for (int shift = CHAR_BIT; shift < 4 * CHAR_BIT; shift += CHAR_BIT) {
        float from = (uint8_t)(pen->ink >> shift);
        float to = (uint8_t)(pen->theme->colours[colour] >> (shift - CHAR_BIT));
        mixed |= (uint32_t)(from + (to - from) * share) << shift;
    }
    pen->ink = mixed;
}

static Vector on_screen(const Pen *pen, Vector at) {
    at = shifted(at, pen->offset, 1, 0);
    return pen->turned ? (Vector){(float)pen->scene->game->rules.height - at.y, at.x} : at;
}

static void add(Pen *pen, ShapeKind kind, Vector from, Vector to, float size) {
    assert(pen->list->count < DRAW_MAX_SHAPES);
    if (pen->list->count < DRAW_MAX_SHAPES) {
        pen->list->shapes[pen->list->count++] =
            (Shape){kind, pen->ink, from.x, from.y, to.x, to.y, size};
    }
}

void pen_span(Pen *pen, Vector from, Vector to, float rounding) {
    from = on_screen(pen, from);
    to = on_screen(pen, to);
    add(pen, SHAPE_BOX, (Vector){lesser(from.x, to.x), lesser(from.y, to.y)},
        (Vector){greater(from.x, to.x), greater(from.y, to.y)}, rounding);
}

void pen_box(Pen *pen, Vector centre, float width, float height, float rounding) {
    Vector size = {width, height};
    pen_span(pen, shifted(centre, size, -0.5F, 0), shifted(centre, size, 0.5F, 0), rounding);
}

void pen_stroke(Pen *pen, Vector from, Vector to, float width) {
    add(pen, SHAPE_STROKE, on_screen(pen, from), on_screen(pen, to), width);
}

void pen_continue(Pen *pen, Vector from, Vector to, float width) {
    pen_stroke(pen, from, to, width);
    Shape *next = &pen->list->shapes[pen->list->count - 1];
    Shape *last = next - 1; // the floor lies under everything
    bool joined = last->kind == SHAPE_STROKE && last->colour == next->colour &&
                  last->size == width && last->x2 == next->x1 && last->y2 == next->y1;
    bool vertical = last->x1 == next->x1 && next->x1 == next->x2;
    bool horizontal = last->y1 == next->y1 && next->y1 == next->y2;
    if (joined && (vertical || horizontal)) {
        last->x2 = next->x2;
        last->y2 = next->y2;
        pen->list->count--;
    }
}

void pen_dot(Pen *pen, Vector centre, float width) {
    if (pen->pixels) {
        pen_box(pen, centre, width, width, 0);
    } else {
        pen_stroke(pen, centre, centre, width);
    }
}

void pen_cross(Pen *pen, Vector centre, float reach, float width) {
    for (int side = -1; side <= 1; side += 2) {
        Vector diagonal = {reach, reach * (float)side};
        pen_stroke(pen, shifted(centre, diagonal, -1, 0), shifted(centre, diagonal, 1, 0), width);
    }
}

void pen_chevron(Pen *pen, Vector centre, Vector ahead, float width) {
    for (int side = -1; side <= 1; side += 2) {
        pen_stroke(pen, shifted(centre, ahead, 0.14F, 0),
                   shifted(centre, ahead, -0.1F, 0.24F * (float)side), width);
    }
}

void pen_ring(Pen *pen, Vector centre, float radius, float width) {
    int sides = pen->pixels ? 4 : RING_SIDES;
    radius *= pen->pixels ? 1.3F : 1;
    for (int side = 0; side < sides; side++) {
        Vector from = vector_at(((float)side + 0.5F) / (float)sides);
        Vector to = vector_at(((float)side + 1.5F) / (float)sides);
        pen_stroke(pen, shifted(centre, from, radius, 0), shifted(centre, to, radius, 0), width);
    }
}

void pen_orbit(Pen *pen, Vector centre, float radius, int count, float turns, float width) {
    for (int dot = 0; dot < count; dot++) {
        Vector out = vector_at(turns + (float)dot / (float)count);
        pen_dot(pen, shifted(centre, out, radius, 0), width);
    }
}

void pen_dots(Pen *pen, Vector from, Vector to, float width) {
    float across = greater(to.x - from.x, from.x - to.x);
    float down = greater(to.y - from.y, from.y - to.y);
    int count = (int)(greater(across, down) / DOT_SPACING + 0.5F);
    for (int dot = 0; dot < count; dot++) {
        pen_dot(pen, between(from, to, (float)dot / (float)count), width);
    }
}

Vector pen_beside(const Pen *pen, Vector from, float right, float down) {
    return shifted(from, pen->right, right, down);
}

float pen_phase(const Pen *pen, float period_ms) {
    float periods = pen->calm ? 0 : pen->scene->time_ms / period_ms;
    return periods - (float)(int)periods;
}

float pen_wave(const Pen *pen, float period_ms) {
    return (1 - vector_at(pen_phase(pen, period_ms)).x) / 2;
}

Vector centre_of(OuroPoint cell) {
    return (Vector){(float)cell.x + 0.5F, (float)cell.y + 0.5F};
}

Vector vector_of(OuroDirection way) {
    return (Vector){(float)ouro_dx(way), (float)ouro_dy(way)};
}

// A parabola for each half of the wave, bent to within a thousandth. There is no libm here.
static float sine(float turns) {
    float halves = 2 * turns - (float)(int)(2 * turns);
    float arch = 4 * halves * (1 - halves);
    arch *= 0.775F + 0.225F * arch;
    return (int)(2 * turns) % 2 ? -arch : arch;
}

Vector vector_at(float turns) {
    return (Vector){sine(turns + 0.25F), sine(turns)};
}

Vector shifted(Vector from, Vector way, float ahead, float aside) {
    return (Vector){from.x + way.x * ahead - way.y * aside, from.y + way.y * ahead + way.x * aside};
}

Vector between(Vector from, Vector to, float share) {
    return shifted(from, (Vector){to.x - from.x, to.y - from.y}, share, 0);
}
