// What a snake's body has in common in both looks.
#include "view/shapes/layers.h"

enum {
    SHORTEST_SHADING = 7, // a shorter snake does not reach its second colour
    FLASH_CELLS = 3,
    RAINBOW_STEPS = 5,
};

// Ruby, amber, lime, ocean, violet and orchid.
static const uint8_t rainbow[RAINBOW_STEPS + 1] = {4, 2, 5, 3, 6, 1};

void use_body_colour(Pen *pen, const Figure *snake, float place) {
    float length = greater((float)snake->length, SHORTEST_SHADING);
    float along = lesser(place / length, 0.999F);
    int first = COLOUR_SKIN + (int)snake->skin;
    int second = snake->seat < 0 ? first : first + SKIN_COUNT;
    if (pen->theme->rainbow && snake->skin == SKIN_PLAYER) {
        int step = (int)(along * RAINBOW_STEPS);
        first = COLOUR_SKIN + rainbow[step];
        second = COLOUR_SKIN + rainbow[step + 1];
        along = along * RAINBOW_STEPS - (float)step;
    }
    pen_use(pen, first, 1);
    pen_tint(pen, second, along);
    if (snake->confusion > 0) {
        pen_tint(pen, COLOUR_VIOLET, 0.75F);
    }
    // The shock of a crash runs down the body.
    if (snake->face == FACE_CRASHED && !pen->calm) {
        float gap = place - pen->scene->aftermath * (length + FLASH_CELLS + 1);
        pen_tint(pen, COLOUR_DANGER, greater(0, 1 - greater(gap, -gap) / FLASH_CELLS));
    }
}

void use_pattern_colour(Pen *pen) {
    pen_use(pen, pen->theme->dark ? COLOUR_PUPIL : COLOUR_SHINE, pen->pixels ? 0.7F : 0.5F);
}

bool use_edge_colour(Pen *pen, const Figure *snake) {
    bool ringed = pen->scene->ringed && snake->seat >= 0;
    pen_use(pen, ringed ? COLOUR_GOLD : COLOUR_TEXT, 1);
    return ringed || scene_singles_out(pen->scene, snake->skin);
}

// Something that glides into point `index` from the one behind it.
static Vector gliding_into(const Pen *pen, const Figure *figure, int index) {
    Vector centre = centre_of(figure->points[index]);
    if (pen->pixels || index + 1 >= figure->length + figure->trails) {
        return centre;
    }
    return shifted(centre, vector_of(figure->joints[index + 1].way), figure->progress - 1, 0);
}

Vector head_of(const Pen *pen, const Figure *figure) {
    return gliding_into(pen, figure, 0);
}

Vector tip_of(const Pen *pen, const Figure *figure) {
    return gliding_into(pen, figure, figure->length - 1);
}
