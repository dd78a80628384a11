// Food and the other items as characters.
#include "view/glyphs/canvas.h"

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

static Glyph glyph_of(const Scene *scene, const Item *item) {
    int digit = (item->label + 1) % SCENE_LABELS;
    if (item->tile == OURO_TILE_FOOD && item->is_portal) {
        return PORTALS[digit];
    }
    if (item->tile == OURO_TILE_FOOD && item->drift.x) {
        return FLYING_FOOD[item->drift.y > 0][item->drift.x > 0];
    }
    if (item->label >= 0 && scene->label_count > 1) {
        return (item->tile == OURO_TILE_KEY ? KEYS : BOXES)[digit];
    }
    return pieces[item->tile].glyph;
}

void put_food(const GlyphCanvas *canvas, OuroPoint at) {
    put_glyph(canvas, at, pieces[OURO_TILE_FOOD].glyph, COLOUR_FOOD);
}

void put_items(const GlyphCanvas *canvas) {
    const Scene *scene = canvas->scene;
    for (const Item *item = scene->items; item < scene->items + scene->item_count; item++) {
        const Piece *piece = &pieces[item->tile];
        if (item->change != ITEM_GOES) {
            (piece->filled ? put_filled : put_glyph)(canvas, item->at, glyph_of(scene, item),
                                                     item->label >= 0 ? colour_of_label(item->label)
                                                                      : piece->colour);
        }
    }
}
