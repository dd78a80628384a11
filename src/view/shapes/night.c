// Covers the cells that cannot be seen.
#include "view/shapes/layers.h"

enum {
    FULL_DARKNESS = 4, // the last is the night itself
};

// From 0 to FULL_DARKNESS. The light fades toward its edge, so that its shape is soft.
static int darkness_at(const OuroGame *game, const bool *lit, OuroCell cell) {
    int unlit = 0;
    for (OuroDirection way = 0; way < OURO_DIRECTIONS; way++) {
        unlit += !lit[ouro_neighbour(game, cell, way)];
    }
    // A piece is lit wherever it lies, but that does not light its cell.
    bool alone = unlit >= 3 && ouro_cell_is(game, cell, OURO_IS_PIECE);
    return !lit[cell] || alone ? FULL_DARKNESS : unlit - (unlit == FULL_DARKNESS);
}

void draw_night(Pen *pen) {
    const OuroGame *game = pen->scene->game;
    bool lit[OURO_MAX_CELLS];
    uint8_t darknesses[OURO_MAX_CELLS];
    int count = ouro_cell_count(game);
    for (int cell = 0; cell < count; cell++) {
        lit[cell] = ouro_cell_is_lit(game, (OuroCell)cell);
    }
    for (int cell = 0; cell < count; cell++) {
        bool framed = game->tiles[cell] == OURO_TILE_EDGE;
        darknesses[cell] = framed ? UINT8_MAX : (uint8_t)darkness_at(game, lit, (OuroCell)cell);
    }
    // A dark floor needs lamplight to stand out from the night.
    for (int darkness = !pen->theme->dark; darkness <= FULL_DARKNESS; darkness++) {
        float shade = darkness == FULL_DARKNESS ? 1 : 0.1F + 0.16F * (float)darkness;
        pen_use(pen, darkness > 0 ? COLOUR_NIGHT : COLOUR_CREAM, shade);
        // A box for each run in a row. The frame ends every run.
        for (int cell = 0, run = 0; cell < count; cell++) {
            if (darknesses[cell] != darkness && run > 0) {
                Vector after = centre_of(scene_point(game, cell));
                pen_box(pen, (Vector){after.x - (float)(run + 1) / 2, after.y}, (float)run, 1, 0);
            }
            run = darknesses[cell] == darkness ? run + 1 : 0;
        }
    }
}
