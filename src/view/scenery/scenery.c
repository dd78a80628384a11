// What a scene is made of.
#include "view/scenery/scenery.h"

#include <assert.h>

_Static_assert(SKIN_PLAYER + OURO_SEAT_LIMIT <= SKIN_DYES, "a skin for each seat");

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

Prop *scene_add_prop(Scene *scene, OuroTile tile, int cell, PropChange change) {
    assert(scene->prop_count < SCENE_MAX_PROPS);
    OuroPoint at = scene_point(scene->game, cell);
    Prop *prop = &scene->props[scene->prop_count++];
    *prop = (Prop){.tile = (uint8_t)tile,
                   .change = (uint8_t)change,
                   .at = at,
                   .from = at,
                   .partner = at,
                   .label = -1};
    return prop;
}

Mark *scene_add_mark(Scene *scene, MarkKind kind, OuroPoint at, OuroDirection way, Skin skin) {
    assert(scene->mark_count < SCENE_MAX_MARKS);
    Mark *mark = &scene->marks[scene->mark_count++];
    *mark = (Mark){.kind = kind, .at = at, .way = way, .skin = skin};
    return mark;
}
