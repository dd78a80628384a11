// The board itself: its floor, rim and walls.
#include "view/shapes/layers.h"

#define RIM_WIDTH 0.12F

static void draw_floor(Pen *pen) {
    const OuroRules *rules = &pen->scene->game->rules;
    pen_use(pen, COLOUR_FLOOR, 1);
    pen_span(pen, (Vector){0, 0}, (Vector){rules->width, rules->height}, 0);
    pen_use(pen, COLOUR_FLOOR_EVEN, 1);
    for (int y = 0; y < rules->height; y++) {
        for (int x = y % 2; x < rules->width; x += 2) {
            pen_box(pen, centre_of((OuroPoint){(int8_t)x, (int8_t)y}), 1, 1, 0);
        }
    }
}

void draw_rim(Pen *pen) {
    const OuroRules *rules = &pen->scene->game->rules;
    Vector corner = {0, 0};
    pen_use(pen, COLOUR_WALL, 1);
    for (OuroDirection side = 0; side < OURO_DIRECTIONS; side++) {
        Vector along = vector_of((OuroDirection)((side + 1) % OURO_DIRECTIONS));
        int cells = along.x != 0 ? rules->width : rules->height;
        Vector end = shifted(corner, along, (float)cells, 0);
        for (int cell = 1; rules->wrap && cell < cells; cell++) {
            pen_dot(pen, shifted(corner, along, (float)cell, 0), 2 * RIM_WIDTH);
        }
        if (!rules->wrap) {
            pen_stroke(pen, corner, end, 2 * RIM_WIDTH);
        }
        corner = end;
    }
}

static void cover_tiles(Pen *pen, OuroTile tile, float side, float rounding) {
    const OuroGame *game = pen->scene->game;
    for (int cell = 0; cell < ouro_cell_count(game); cell++) {
        if (game->tiles[cell] == tile) {
            pen_box(pen, centre_of(scene_point(game, cell)), side, side, rounding);
        }
    }
}

void draw_ground(Pen *pen) {
    draw_floor(pen);
    pen_use(pen, COLOUR_WALL, 0.25F);
    cover_tiles(pen, OURO_TILE_SEALED, 1, 0);
    pen_use(pen, COLOUR_WALL, 1);
    cover_tiles(pen, OURO_TILE_WALL, 0.94F, pen->pixels ? 0 : 0.2F);
    pen_tint(pen, COLOUR_SHINE, 0.16F);
    cover_tiles(pen, OURO_TILE_WALL, 0.62F, pen->pixels ? 0 : 0.1F);
}
