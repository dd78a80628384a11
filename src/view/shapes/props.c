// Food, keys, crates and the like.
#include "view/shapes/props.h"

#include "view/shapes/signs.h"
#include "view/shapes/sprites.h"
#include "view/shapes/stamps.h"

enum {
    MOST_DRAWINGS = 160, // a board with more props than this has a dot for each
    SMALL_BOARD = 100,   // cells
};

static Vector place_of(const Pen *pen, const Prop *prop) {
    return between(centre_of(prop->from), centre_of(prop->at),
                   pen->pixels ? 1 : pen->scene->progress);
}

// Food overhangs its cell, to be seen. Where cells are large it need not, and the edge would cut
// it.
static float size_of_food(const Pen *pen) {
    return ouro_cell_count(pen->scene->game) <= SMALL_BOARD && !pen->pixels ? 0.82F : 1;
}

// The engine takes a thing as the step begins, but the picture keeps it until the head gets there.
static float scale_of(const Pen *pen, const Prop *prop) {
    float progress = pen->pixels ? 1 : pen->scene->progress;
    if (prop->change == PROP_GOES) {
        return 1 - progress * progress;
    }
    float breath = prop->tile == OURO_TILE_FOOD ? 0.1F * pen_wave(pen, 1100) : 0;
    return (1 + breath) * (prop->change == PROP_COMES && !pen->calm ? eased(progress) : 1);
}

static void draw_prop(Pen *pen, const Prop *prop) {
    const Scene *scene = pen->scene;
    const Drawing *drawing = drawing_of(pen->theme, prop->tile);
    Vector centre = place_of(pen, prop);
    float scale = scale_of(pen, prop) * (prop->tile == OURO_TILE_FOOD ? size_of_food(pen) : 1);
    int colour = colour_of_label(prop->label < 0 ? 0 : prop->label);
    if (scale <= 0) {
        return;
    }
    if (scene->prop_count > MOST_DRAWINGS) {
        pen_dip(pen, colour, 1);
        dip_in_drawing(pen, drawing);
        pen_dot(pen, centre, 0.8F);
        return;
    }
    if (scene->game->listed) {
        draw_surroundings(pen, prop, centre, scale);
    }
    pen_dip(pen, colour, 1);
    stamp_drawing(pen, drawing, centre, scale);
    if (prop->label >= 0 && scene->tied_count > 1) {
        pen_dip(pen, colour, 1);
        stamp_digit(pen, prop->label + 1, pen_beside(pen, centre, 0.4F, 0.36F), 0.58F);
    }
}

void draw_props(Pen *pen, bool pieces) {
    const Scene *scene = pen->scene;
    const Prop *end = scene->props + scene->prop_count;
    for (const Prop *prop = scene->props; prop < end; prop++) {
        if (pieces == ((ouro_tile_info(prop->tile)->flags & OURO_IS_PIECE) != 0)) {
            draw_prop(pen, prop);
        }
    }
}
