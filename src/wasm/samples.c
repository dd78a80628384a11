// Small pictures for the page's menus: previews of games, snakes and foods.
#include "view/previews.h"
#include "wasm/bridge.h"
#include "wasm/picture.h"

static Preview preview;

// With `calm` it stands still, and the time makes no difference.
EXPORT(const Picture *, draw_preview, PreviewKind kind, int index, uint32_t time_ms, bool calm) {
    Theme theme = theme_in(chosen_outfit());
    scene_of_preview(&page_scene, &preview, kind, index, calm ? PREVIEW_STILL_MS : time_ms);
    return picture_of_scene(&theme, calm);
}

static const Picture *picture_of_seat(int seat, Outfit outfit) {
    Theme theme = theme_in(outfit);
    theme.colours[COLOUR_WALL] = theme.colours[COLOUR_FLOOR]; // a swatch needs no rim
    scene_of_seat(&page_scene, &preview.game, seat);
    return picture_of_scene(&theme, true);
}

EXPORT(const Picture *, draw_seat, int seat) {
    return picture_of_seat(seat, chosen_outfit());
}

EXPORT(const Picture *, draw_snake, uint8_t index) {
    return picture_of_seat(0, (Outfit){.snake = index});
}

EXPORT(const Picture *, draw_food, uint8_t index) {
    Theme theme = theme_in((Outfit){.food = index});
    page_picture.columns = 1;
    page_picture.rows = 1;
    draw_food(&page_picture.list, &theme);
    return &page_picture;
}
