// Food and the other props as characters.
#include "view/glyphs/pieces.h"

typedef struct {
    Glyph glyph;
    uint8_t colour;
    bool filled;
} Piece;

static const Piece pieces[OURO_TILE_LIMIT] = {
    [OURO_TILE_FOOD] = {{"◖◗", "()"}, .colour = COLOUR_FOOD},
    [OURO_TILE_MARK] = {{"><", "><"}, .colour = COLOUR_STEM},
    [OURO_TILE_KEY] = {{"o╖", "o="}, .colour = COLOUR_SKIN + SKIN_RIVAL},
    [OURO_TILE_POISON] = {{"††", "!!"}, .colour = COLOUR_VIOLET},
    [OURO_TILE_RUBBLE] = {{"▟▙", "&&"}, .colour = COLOUR_WALL},
    [OURO_TILE_BOX] = {{"╡╞", "{}"}, COLOUR_SKIN + SKIN_RIVAL, .filled = true},
    [OURO_TILE_CRATE] = {{"╳╳", "CC"}, COLOUR_STEM, .filled = true},
};

// What belongs together shares a digit.
static const Glyph KEYS[SCENE_LABELS] = DIGITS_AFTER("k", "k");
static const Glyph BOXES[SCENE_LABELS] = DIGITS_AFTER("▣", "B");
static const Glyph PORTALS[SCENE_LABELS] = DIGITS_AFTER("◎", "O");

// By whether it drifts down, and whether to the right.
static const Glyph FLYING_FOOD[2][2] = {{{"▘◗", "`)"}, {"◖▝", "('"}}, {{"▖◗", ",)"}, {"◖▗", "(."}}};

static Glyph glyph_of(const Scene *scene, const Prop *prop) {
    int digit = (prop->label + 1) % SCENE_LABELS;
    if (prop->tile == OURO_TILE_FOOD && prop->is_portal) {
        return PORTALS[digit];
    }
    if (prop->tile == OURO_TILE_FOOD && prop->drift.x) {
        return FLYING_FOOD[prop->drift.y > 0][prop->drift.x > 0];
    }
    if (prop->label >= 0 && scene->tied_count > 1) {
        return (prop->tile == OURO_TILE_KEY ? KEYS : BOXES)[digit];
    }
    return pieces[prop->tile].glyph;
}

void put_food(const Canvas *canvas, OuroPoint at) {
    put_glyph(canvas, at, pieces[OURO_TILE_FOOD].glyph, COLOUR_FOOD);
}

void put_props(const Canvas *canvas) {
    const Scene *scene = canvas->scene;
    for (const Prop *prop = scene->props; prop < scene->props + scene->prop_count; prop++) {
        const Piece *piece = &pieces[prop->tile];
        if (prop->change != PROP_GOES) {
            (piece->filled ? put_filled : put_glyph)(canvas, prop->at, glyph_of(scene, prop),
                                                     prop->label >= 0 ? colour_of_label(prop->label)
                                                                      : piece->colour);
        }
    }
}
