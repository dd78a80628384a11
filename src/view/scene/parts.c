// Adds figures, items and marks to a scene, and tells the kinds of figure apart.
#include "view/scene/parts.h"

#include "ouro/hazard.h"

#include <assert.h>

_Static_assert(SKIN_PLAYER + OURO_SEAT_LIMIT <= SKIN_CHOICES, "a skin for each seat");

OuroPoint scene_point(const OuroGame *game, int cell) {
    return (OuroPoint){(int8_t)ouro_cell_x(game, (OuroCell)cell),
                       (int8_t)ouro_cell_y(game, (OuroCell)cell)};
}

int points_apart(OuroPoint a, OuroPoint b) {
    return (a.x > b.x ? a.x - b.x : b.x - a.x) + (a.y > b.y ? a.y - b.y : b.y - a.y);
}

bool figure_is_player(const Figure *figure) {
    return figure->seat >= 0;
}

bool figure_is_ghost(const Figure *figure) {
    return figure->skin == SKIN_GHOST;
}

bool figure_is_played_snake(const Figure *figure) {
    return figure_is_player(figure) && !figure->is_apple;
}

bool figure_is_hunter(const Figure *figure) {
    return !figure_is_player(figure) && !figure_is_ghost(figure);
}

bool figure_is_played_apple(const Figure *figure) {
    return figure_is_player(figure) && figure->is_apple;
}

bool scene_singles_out(const Scene *scene, Skin skin) {
    unsigned everyone = (1U << scene->game->snake_count) - 1;
    return scene->mine >> (skin - SKIN_PLAYER) & 1U && everyone & ~scene->mine;
}

bool scene_warns_of_hazard(const Scene *scene, OuroCell cell) {
    const OuroGame *game = scene->game;
    int wait = game->hazards.shrink_wait;
    if (wait == 0 || wait > SCENE_SHRINK_WARNING || game->status != OURO_PLAYING ||
        game->tiles[cell] == OURO_TILE_EDGE) {
        return false;
    }
    OuroRectangle safe = ouro_safe_rectangle(game);
    OuroPoint at = scene_point(game, cell);
    return at.x == safe.left || at.x == safe.right || at.y == safe.top || at.y == safe.bottom;
}

Figure *scene_add_figure(Scene *scene, Skin skin) {
    assert(scene->figure_count < SCENE_MAX_FIGURES);
    Figure *figure = &scene->figures[scene->figure_count++];
    *figure = (Figure){.skin = skin,
                       .seat = -1,
                       .points = &scene->points[scene->point_count],
                       .joints = &scene->joints[scene->point_count],
                       .progress = 1,
                       .age_ms = SCENE_NEWBORN_MS,
                       .meal_age_ms = -1,
                       .health = 1};
    return figure;
}

static bool leads(const OuroRules *rules, OuroPoint from, OuroDirection way, OuroPoint to) {
    int across = from.x + ouro_dx(way) - to.x;
    int down = from.y + ouro_dy(way) - to.y;
    return rules->wrap ? across % rules->width == 0 && down % rules->height == 0 : !across && !down;
}

bool scene_add_point(Scene *scene, const Figure *figure, OuroPoint point, Joint joint) {
    if (figure->length > 0) {
        OuroPoint ahead = figure->points[figure->length - 1];
        if (points_apart(point, ahead) == 0) {
            return false;
        }
        joint.jumps = true;
        for (OuroDirection way = 0; way < OURO_DIRECTIONS; way++) {
            if (leads(&scene->game->rules, point, way, ahead)) {
                joint = (Joint){.way = (uint8_t)way, .gap = joint.gap};
            }
        }
    }
    assert(scene->point_count < SCENE_MAX_POINTS);
    scene->joints[scene->point_count] = joint;
    scene->points[scene->point_count++] = point;
    return true;
}

Item *scene_add_item(Scene *scene, OuroTile tile, int cell, ItemChange change) {
    assert(scene->item_count < SCENE_MAX_ITEMS);
    OuroPoint at = scene_point(scene->game, cell);
    Item *item = &scene->items[scene->item_count++];
    *item = (Item){.tile = (uint8_t)tile,
                   .change = (uint8_t)change,
                   .at = at,
                   .from = at,
                   .partner = at,
                   .label = -1};
    return item;
}

Mark *scene_add_mark(Scene *scene, MarkKind kind, OuroPoint at, OuroDirection way, Skin skin) {
    assert(scene->mark_count < SCENE_MAX_MARKS);
    Mark *mark = &scene->marks[scene->mark_count++];
    *mark = (Mark){.kind = kind, .at = at, .way = way, .skin = skin};
    return mark;
}
