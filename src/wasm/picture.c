// The picture of the game, and the colours of the page itself.
#include "wasm/picture.h"

#include "wasm/bridge.h"

static const Theme *undressed;
static Theme dressed;
static bool turned;

Theme theme_in(Outfit outfit) {
    return theme_dressed(undressed, outfit);
}

static uint8_t chosen_among(const char *names, const char *setting) {
    int index = word_index(names, span_of(profile_setting(&profile, setting)));
    return (uint8_t)(index < 0 ? 0 : index);
}

Outfit chosen_outfit(void) {
    return (Outfit){chosen_among(SNAKE_COLOUR_NAMES, "snake"), chosen_among(FOOD_NAMES, "food")};
}

const Scene *present_scene(void) {
    scene_of_play(&page_scene, app_play(app));
    page_scene.turned = turned;
    return &page_scene;
}

// Takes a theme's name, and answers with the colours of the page. Call it before any drawing, and
// when the outfit has changed.
EXPORT(const char *, use_theme, size_t length, bool system_dark) {
    undressed = theme_named(inbox(length), system_dark);
    dressed = theme_in(chosen_outfit());
    Text *json = begin_json('{');
    json_bool(json, "dark", dressed.dark);
    json_bool(json, "pixels", dressed.pixels);
    json_open(json, "colours", '{');
    for (Colour colour = 0; colour < PAGE_COLOURS; colour++) {
        json_number(json, page_colour_name(colour), dressed.colours[colour]);
    }
    json_number(json, "player", dressed.colours[COLOUR_SKIN + SKIN_PLAYER]);
    json_number(json, "tail", dressed.colours[COLOUR_SKIN_INNER + SKIN_PLAYER]);
    json_number(json, "rival", dressed.colours[COLOUR_SKIN + SKIN_RIVAL]);
    json_close(json, '}');
    return end_json(json);
}

// Another module may copy it, to draw in the same look.
EXPORT(const Theme *, present_theme, void) {
    return &dressed;
}

EXPORT(const char *, theme_names, void) {
    return THEME_NAMES;
}

// Whether the game is drawn a quarter turn clockwise.
EXPORT(void, turn_board, bool quarter) {
    turned = quarter;
}

EXPORT(OuroDirection, board_way, OuroDirection on_screen) {
    return scene_board_way(turned, on_screen);
}

EXPORT(const Picture *, draw_game, bool calm) {
    present_scene();
    return picture_of_scene(&dressed, calm);
}
