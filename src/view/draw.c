// A scene as a list of plain shapes, from the floor up.
#include "view/draw.h"

#include "view/pen.h"

#define RIM_WIDTH 0.12F

enum {
    FOOD_POP_MS = 220
};

static void draw_floor(Pen *pen) {
    const OuroRules *rules = &pen->scene->game->rules;
    float width = rules->width;
    float height = rules->height;
    pen_dip(pen, COLOUR_FLOOR, 1);
    pen_box(pen, (Vector){width / 2, height / 2}, width, height, 0);
    pen_dip(pen, COLOUR_FLOOR_EVEN, 1);
    for (int y = 0; y < rules->height; y++) {
        for (int x = y % 2; x < rules->width; x += 2) {
            pen_box(pen, centre_of((OuroPoint){(int8_t)x, (int8_t)y}), 1, 1, 0);
        }
    }
}

// A solid rim for an edge that kills, and a dotted one for an edge that leads to the other side.
static void draw_rim(Pen *pen) {
    const OuroRules *rules = &pen->scene->game->rules;
    Vector corner = {0, 0};
    pen_dip(pen, COLOUR_WALL, 1);
    for (OuroDirection side = 0; side < OURO_DIRECTIONS; side++) {
        Vector along = vector_of((OuroDirection)((side + 1) % OURO_DIRECTIONS));
        int cells = along.x != 0 ? rules->width : rules->height;
        Vector end = shifted(corner, along, (float)cells, 0);
        for (int cell = 1; rules->wrap && cell < cells; cell++) {
            pen_disc(pen, shifted(corner, along, (float)cell, 0), 2 * RIM_WIDTH);
        }
        if (!rules->wrap) {
            pen_stroke(pen, corner, end, 2 * RIM_WIDTH);
        }
        corner = end;
    }
}

static void draw_walls(Pen *pen, bool pixels) {
    const OuroGame *game = pen->scene->game;
    pen_dip(pen, COLOUR_WALL, 0.25F);
    for (int cell = 0; cell < ouro_cell_count(game); cell++) {
        if (game->tiles[cell] == OURO_TILE_SEALED) {
            pen_box(pen, centre_of(scene_point(game, cell)), 1, 1, 0);
        }
    }
    pen_dip(pen, COLOUR_WALL, 1);
    for (int cell = 0; cell < ouro_cell_count(game); cell++) {
        if (game->tiles[cell] == OURO_TILE_WALL) {
            pen_box(pen, centre_of(scene_point(game, cell)), 0.94F, 0.94F, pixels ? 0 : 0.2F);
        }
    }
}

// Food breathes, and a lone one swells into view after a meal.
static float food_size(const Pen *pen) {
    const Scene *scene = pen->scene;
    float age_ms = scene->figures[scene->figure_count - 1].meal_age_ms;
    bool fresh = scene->game->rules.foods == 1 && age_ms >= 0 && age_ms < FOOD_POP_MS && !pen->calm;
    return (0.96F + 0.12F * pen_wave(pen, 1100)) * (fresh ? 0.5F + age_ms / FOOD_POP_MS / 2 : 1);
}

static void draw_food(Pen *pen, bool pixels) {
    const OuroGame *game = pen->scene->game;
    for (int cell = 0; cell < ouro_cell_count(game); cell++) {
        if (game->tiles[cell] == OURO_TILE_FOOD && pixels) {
            draw_pixel_apple(pen, scene_point(game, cell), 1);
        } else if (game->tiles[cell] == OURO_TILE_FOOD) {
            draw_round_apple(pen, centre_of(scene_point(game, cell)), food_size(pen));
        }
    }
}

static void draw_plan(Pen *pen) {
    const Scene *scene = pen->scene;
    OuroPoint from = scene->figures[scene->figure_count - 1].points[0];
    pen_dip(pen, COLOUR_ACCENT, 0.4F);
    for (int index = 0; index < scene->plan_length; index++) {
        // In two halves, which part where the plan crosses a wrapped edge.
        OuroPoint to = scene->plan[index];
        Vector way = step_between(from, to);
        pen_stroke(pen, centre_of(from), shifted(centre_of(from), way, 0.5F, 0), 0.14F);
        pen_stroke(pen, shifted(centre_of(to), way, -0.5F, 0), centre_of(to), 0.14F);
        from = to;
    }
}

// Frames the cell that was hit. For the edge that cell is off the board, and one side shows.
static void draw_crash(Pen *pen, const Mark *mark) {
    Vector centre = centre_of(mark->at);
    float aftermath = pen->calm ? 1 : pen->scene->aftermath;
    pen_dip(pen, COLOUR_DANGER, 1);
    for (OuroDirection side = 0; side < OURO_DIRECTIONS; side++) {
        Vector out = vector_of(side);
        pen_stroke(pen, shifted(centre, out, 0.56F, -0.56F), shifted(centre, out, 0.56F, 0.56F),
                   0.14F);
    }
    float spread = aftermath * (2 - aftermath);
    Vector contact = shifted(centre, vector_of(mark->way), -0.5F, 0);
    pen_rays(pen, contact, 0.3F + 0.85F * spread, 0.7F + 0.75F * spread, 0.11F);
}

static void draw_mark(Pen *pen, const Mark *mark) {
    Vector centre = centre_of(mark->at);
    switch (mark->kind) {
    case MARK_WARNING:
        pen_dip(pen, COLOUR_SKIN + (int)mark->skin, 0.85F - 0.5F * pen_wave(pen, 450));
        pen_box(pen, centre, 1, 1, 0);
        pen_dip(pen, COLOUR_TEXT, 1);
        pen_chevron(pen, centre, mark->way, 0.15F);
        break;
    case MARK_TRAP:
        pen_dip(pen, COLOUR_DANGER, 1);
        pen_cross(pen, centre, 0.2F, 0.15F);
        break;
    case MARK_HINT:
        pen_dip(pen, COLOUR_ACCENT, 1);
        pen_chevron(pen, centre, mark->way, 0.15F);
        break;
    default:
        draw_crash(pen, mark);
        break;
    }
}

void draw_scene(DrawList *list, const Scene *scene, const Theme *theme, bool calm) {
    Pen pen = {.list = list, .scene = scene, .theme = theme, .calm = calm};
    // An apple that is played is always drawn in pixels, and so is its world.
    bool pixels = theme->pixels || scene->figures[scene->figure_count - 1].is_apple;
    list->count = 0;
    draw_floor(&pen);
    draw_rim(&pen);
    draw_walls(&pen, pixels);
    draw_plan(&pen);
    draw_food(&pen, pixels);
    for (int index = 0; index < scene->figure_count; index++) {
        const Figure *figure = &scene->figures[index];
        if (figure->is_apple) {
            draw_pixel_apple(&pen, figure->points[0],
                             figure->skin == SKIN_GHOST ? GHOST_OPACITY : 1);
        } else if (pixels) {
            draw_pixel_snake(&pen, figure);
        } else {
            draw_round_snake(&pen, figure);
        }
    }
    for (int index = 0; index < scene->mark_count; index++) {
        draw_mark(&pen, &scene->marks[index]);
    }
}
