// The board itself: its floor, hazards, rim and walls.
#include "view/shapes/layers.h"

#include "ouro/hazard.h"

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

// A hazard is tinted by how much it does. It has a sign too, for those who cannot see the tint: a
// slash if it hurts, a cross if it kills and a plus if it heals.
static void draw_hazard(Pen *pen, OuroCell cell) {
    const OuroGame *game = pen->scene->game;
    int damage = ouro_hazard_damage(game, cell);
    Vector centre = centre_of(scene_point(game, cell));
    int colour = damage < 0 ? COLOUR_ACCENT : COLOUR_DANGER;
    float force = lesser(1, (float)__builtin_abs(damage) / OURO_FULL_HEALTH);
    pen_use(pen, colour, 0.2F + 0.4F * force);
    pen_box(pen, centre, 1, 1, 0);
    pen_use(pen, colour, 0.45F);
    if (ouro_is_deadly(game, cell)) {
        pen_cross(pen, centre, 0.25F, 0.1F);
    } else if (damage < 0) {
        pen_stroke(pen, pen_beside(pen, centre, -0.2F, 0), pen_beside(pen, centre, 0.2F, 0), 0.1F);
        pen_stroke(pen, pen_beside(pen, centre, 0, -0.2F), pen_beside(pen, centre, 0, 0.2F), 0.1F);
    } else {
        pen_stroke(pen, pen_beside(pen, centre, -0.25F, 0.25F),
                   pen_beside(pen, centre, 0.25F, -0.25F), 0.1F);
    }
}

static void draw_hazards(Pen *pen) {
    const OuroGame *game = pen->scene->game;
    for (int index = 0; index < ouro_cell_count(game); index++) {
        OuroCell cell = (OuroCell)index;
        if (ouro_hazard_layers(game, cell) > 0) {
            draw_hazard(pen, cell);
        } else if (scene_warns_of_hazard(pen->scene, cell)) {
            pen_use(pen, COLOUR_DANGER, 0.6F - 0.35F * pen_wave(pen, 450));
            pen_dot(pen, centre_of(scene_point(game, cell)), 0.2F);
        }
    }
}

void draw_ground(Pen *pen) {
    draw_floor(pen);
    if (ouro_has_hazards(pen->scene->game)) {
        draw_hazards(pen);
    }
    pen_use(pen, COLOUR_WALL, 0.25F);
    cover_tiles(pen, OURO_TILE_SEALED, 1, 0);
    pen_use(pen, COLOUR_WALL, 1);
    cover_tiles(pen, OURO_TILE_WALL, 0.94F, pen->pixels ? 0 : 0.2F);
    pen_tint(pen, COLOUR_SHINE, 0.16F);
    cover_tiles(pen, OURO_TILE_WALL, 0.62F, pen->pixels ? 0 : 0.1F);
}
