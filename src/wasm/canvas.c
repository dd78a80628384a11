// Turns the scene into a picture of its size.
#include "wasm/canvas.h"

Scene page_scene;
Picture page_picture;

const Picture *picture_of_scene(const Theme *theme, bool calm) {
    const OuroRules *rules = &page_scene.game->rules;
    page_picture.columns = page_scene.turned ? rules->height : rules->width;
    page_picture.rows = page_scene.turned ? rules->width : rules->height;
    draw_scene(&page_picture.list, &page_scene, theme, calm);
    return &page_picture;
}
