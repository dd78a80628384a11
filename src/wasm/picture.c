// Pictures for the page's canvases, and the colours of the page itself.
#include "wasm/picture.h"

#include "view/draw.h"
#include "wasm/bridge.h"
#include "wasm/json.h"

static Scene scene;
static const Theme *theme;

// web/js/board.js reads the first three words, and passes on the shapes that follow them.
typedef struct {
    int columns;
    int rows;
    DrawList list;
} Picture;

static const Picture *picture_of_scene(bool calm) {
    static Picture picture;
    picture.columns = scene.game->rules.width;
    picture.rows = scene.game->rules.height;
    draw_scene(&picture.list, &scene, theme, calm);
    return &picture;
}

const Scene *present_scene(void) {
    scene_of_play(&scene, app_play(app));
    return &scene;
}

// Takes a theme's name, and answers with the colours of the page. Call it before any drawing.
EXPORT(const char *, use_theme, size_t length, bool system_dark) {
    theme = theme_named(inbox(length), system_dark);
    Text *json = begin_answer();
    json_open(json, NULL, '{');
    json_bool(json, "dark", theme->dark);
    json_bool(json, "pixels", theme->pixels);
    json_open(json, "colours", '{');
    for (Colour colour = 0; colour < PAGE_COLOURS; colour++) {
        json_number(json, page_colour_name(colour), theme->colours[colour]);
    }
    json_number(json, "player", theme->colours[COLOUR_SKIN + SKIN_PLAYER]);
    json_number(json, "rival", theme->colours[COLOUR_SKIN + SKIN_RIVAL]);
    json_close(json, '}');
    json_close(json, '}');
    return json->bytes;
}

// For another module to copy, so that it draws in the same look.
EXPORT(const Theme *, present_theme, void) {
    return theme;
}

EXPORT(const char *, theme_names, void) {
    return THEME_NAMES;
}

EXPORT(const Picture *, draw_game, bool calm) {
    present_scene();
    return picture_of_scene(calm);
}

EXPORT(const Picture *, draw_mode, OuroModeId mode) {
    static OuroGame game;
    scene_of_mode(&scene, &game, mode);
    return picture_of_scene(true);
}
