// Draws the layers of a picture in order, from the floor up. Each layer has a file in shapes/.
#include "view/draw.h"

#include "view/shapes/drawings.h"
#include "view/shapes/layers.h"

#define SHAKE 0.14F // cells
#define SHAKES 7    // in the whole aftermath, though they die down in its first half

static void draw_figure(Pen *pen, const Figure *figure) {
    if (figure->is_apple) {
        pen_use(pen, COLOUR_FOOD, figure->skin == SKIN_GHOST ? GHOST_OPACITY : 1);
        stamp_drawing(pen, drawing_of(pen->theme, OURO_TILE_FOOD), centre_of(figure->points[0]), 1);
    } else if (pen->pixels) {
        draw_pixel_snake(pen, figure);
    } else {
        draw_round_snake(pen, figure);
    }
}

static void draw_each(Pen *pen, bool (*chosen)(const Figure *),
                      void (*draw)(Pen *, const Figure *)) {
    for (int index = 0; index < pen->scene->figure_count; index++) {
        if (chosen(&pen->scene->figures[index])) {
            draw(pen, &pen->scene->figures[index]);
        }
    }
}

// Crumbs stay under the snakes, so that they never hide a face.
static void draw_marks(Pen *pen, bool meals) {
    for (int index = 0; index < pen->scene->mark_count; index++) {
        if (meals == (pen->scene->marks[index].kind == MARK_MEAL)) {
            draw_mark(pen, &pen->scene->marks[index]);
        }
    }
}

// A crash shakes all that stands on the floor.
static Vector shake_of(const Pen *pen) {
    const Scene *scene = pen->scene;
    float force = 0;
    for (int index = 0; index < scene->mark_count && !pen->calm; index++) {
        if (scene->marks[index].kind == MARK_CRASH) {
            force = SHAKE * greater(0, 1 - 2 * scene->aftermath);
        }
    }
    return shifted((Vector){0, 0}, vector_at(scene->aftermath * SHAKES), force, 0);
}

void draw_scene(DrawList *list, const Scene *scene, const Theme *theme, bool calm) {
    Pen pen = {.list = list,
               .scene = scene,
               .theme = theme,
               .calm = calm,
               // An apple that is played is always drawn in pixels, and so is its world.
               .pixels = theme->pixels || ouro_mode_info(scene->game->rules.mode)->walks,
               .turned = scene->turned,
               .right = vector_of(scene_board_way(scene->turned, OURO_RIGHT))};
    list->count = 0;
    draw_ground(&pen);
    draw_rim(&pen);
    pen.offset = shake_of(&pen);
    draw_each(&pen, figure_is_player, draw_plan);
    if (scene->reach) {
        draw_each(&pen, figure_is_player, draw_reach);
    }
    draw_items(&pen, false);
    if (!scene->dark) {
        draw_items(&pen, true);
    }
    draw_marks(&pen, true);
    draw_each(&pen, figure_is_ghost, draw_figure);
    draw_each(&pen, figure_is_played_snake, draw_figure);
    draw_each(&pen, figure_is_player, draw_doors);
    if (scene->dark) {
        draw_night(&pen);
        draw_rim(&pen);
        draw_items(&pen, true);
    }
    draw_each(&pen, figure_is_hunter, draw_figure);
    draw_each(&pen, figure_is_played_apple, draw_figure);
    draw_each(&pen, figure_is_player, draw_signs);
    draw_marks(&pen, false);
}

void draw_food(DrawList *list, const Theme *theme) {
    Pen pen = {.list = list, .theme = theme, .pixels = theme->pixels, .right = {1, 0}};
    Vector centre = centre_of((OuroPoint){0, 0});
    list->count = 0;
    pen_use(&pen, COLOUR_FLOOR, 1);
    pen_box(&pen, centre, 1, 1, 0);
    stamp_drawing(&pen, drawing_of(theme, OURO_TILE_FOOD), centre, 0.85F);
}
