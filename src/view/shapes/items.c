// Food, keys, crates and the like.
#include "view/shapes/layers.h"

#include "view/shapes/drawings.h"

enum {
    MOST_DRAWINGS = 160, // a board with more items than this has a dot for each
    SMALL_BOARD = 100,   // cells
};

static Vector place_of(const Pen *pen, const Item *item) {
    return between(centre_of(item->from), centre_of(item->at),
                   pen->pixels ? 1 : pen->scene->progress);
}

// Food overhangs its cell, to be seen. Where cells are large it need not, and the edge would cut
// it.
static float size_of_food(const Pen *pen) {
    return ouro_cell_count(pen->scene->game) <= SMALL_BOARD && !pen->pixels ? 0.82F : 1;
}

// The engine takes a thing as the step begins, but the picture keeps it until the head gets there.
static float scale_of(const Pen *pen, const Item *item) {
    float progress = pen->pixels ? 1 : pen->scene->progress;
    if (item->change == ITEM_GOES) {
        return 1 - progress * progress;
    }
    float breath = item->tile == OURO_TILE_FOOD ? 0.1F * pen_wave(pen, 1100) : 0;
    return (1 + breath) * (item->change == ITEM_COMES && !pen->calm ? eased(progress) : 1);
}

static void draw_item(Pen *pen, const Item *item) {
    const Scene *scene = pen->scene;
    const Drawing *drawing = drawing_of(pen->theme, item->tile);
    Vector centre = place_of(pen, item);
    float scale = scale_of(pen, item) * (item->tile == OURO_TILE_FOOD ? size_of_food(pen) : 1);
    int colour = colour_of_label(item->label < 0 ? 0 : item->label);
    if (scale <= 0) {
        return;
    }
    if (scene->item_count > MOST_DRAWINGS) {
        pen_use(pen, colour, 1);
        use_drawing_colour(pen, drawing);
        pen_dot(pen, centre, 0.8F);
        return;
    }
    draw_surroundings(pen, item, centre, scale);
    pen_use(pen, colour, 1);
    stamp_drawing(pen, drawing, centre, scale);
    if (item->label >= 0 && scene->label_count > 1) {
        pen_use(pen, colour, 1);
        stamp_digit(pen, item->label + 1, pen_beside(pen, centre, 0.4F, 0.36F), 0.58F);
    }
}

void draw_items(Pen *pen, bool pieces) {
    const Scene *scene = pen->scene;
    const Item *end = scene->items + scene->item_count;
    for (const Item *item = scene->items; item < end; item++) {
        if (pieces == ((ouro_tile_info(item->tile)->flags & OURO_IS_PIECE) != 0)) {
            draw_item(pen, item);
        }
    }
}
