// Where a twist may put things.
#include "engine/twists/common/places.h"

#include "engine/board/grid.h"
#include "engine/board/random.h"

#include <string.h>

static int shortest(int difference, int side, bool wrap) {
    if (wrap && 2 * difference > side) {
        return difference - side;
    }
    return wrap && 2 * difference < -side ? difference + side : difference;
}

OuroPoint ouro_offset(const OuroGame *game, OuroCell from, OuroCell to) {
    const OuroRules *rules = &game->rules;
    int dx = ouro_cell_x(game, to) - ouro_cell_x(game, from);
    int dy = ouro_cell_y(game, to) - ouro_cell_y(game, from);
    return (OuroPoint){(int8_t)shortest(dx, rules->width, rules->wrap),
                       (int8_t)shortest(dy, rules->height, rules->wrap)};
}

int ouro_distance(const OuroGame *game, OuroCell from, OuroCell to) {
    OuroPoint offset = ouro_offset(game, from, to);
    return (offset.x < 0 ? -offset.x : offset.x) + (offset.y < 0 ? -offset.y : offset.y);
}

OuroCell ouro_shifted(const OuroGame *game, OuroCell cell, int dx, int dy) {
    if (dx) {
        cell = ouro_neighbour(game, cell, dx > 0 ? OURO_RIGHT : OURO_LEFT);
    }
    return dy ? ouro_neighbour(game, cell, dy > 0 ? OURO_DOWN : OURO_UP) : cell;
}

int ouro_runway(const OuroGame *game, OuroCell cell, OuroDirection way, int most) {
    for (int count = 0; count < most; count++) {
        cell = ouro_neighbour(game, cell, way);
        if (ouro_cell_is(game, cell, OURO_IS_SOLID)) {
            return count;
        }
    }
    return most;
}

bool ouro_is_fixed(const OuroGame *game, OuroCell cell) {
    return (ouro_tile_info(game->tiles[cell])->flags & (OURO_IS_SOLID | OURO_IS_BODY)) ==
           OURO_IS_SOLID;
}

bool ouro_shift_is_open(const OuroGame *game, OuroCell cell, int dx, int dy) {
    return !ouro_is_fixed(game, ouro_shifted(game, cell, dx, 0)) ||
           !ouro_is_fixed(game, ouro_shifted(game, cell, 0, dy));
}

void ouro_survey(const OuroGame *game, bool *reached) {
    memset(reached, false, (size_t)ouro_cell_count(game));
    for (int seat = 0; seat < game->snake_count; seat++) {
        ouro_grid_flood(game, game->snakes[seat].head, OURO_IS_BODY, reached);
    }
}

bool ouro_is_away_from_heads(const OuroGame *game, OuroCell cell, const void *context) {
    (void)context;
    for (int seat = 0; seat < game->snake_count; seat++) {
        if (ouro_distance(game, game->snakes[seat].head, cell) <= OURO_FAIR_STEPS) {
            return false;
        }
    }
    return true;
}

static int count_exits(const OuroGame *game, OuroCell cell) {
    int exits = 0;
    for (OuroDirection way = 0; way < OURO_DIRECTIONS; way++) {
        exits += !ouro_is_fixed(game, ouro_neighbour(game, cell, way));
    }
    return exits;
}

bool ouro_stands_alone(const OuroGame *game, OuroCell cell, const void *context) {
    for (int dy = -1; dy <= 1; dy++) {
        for (int dx = -1; dx <= 1; dx++) {
            OuroCell near = ouro_shifted(game, cell, dx, dy);
            if (game->tiles[near] == OURO_TILE_EDGE) {
                continue;
            }
            // A cell beside it loses an exit, and needs two to be passed through.
            bool beside = (dx == 0) != (dy == 0);
            if (ouro_is_fixed(game, near) || (beside && count_exits(game, near) <= 2)) {
                return false;
            }
        }
    }
    return ouro_is_away_from_heads(game, cell, context);
}

OuroCell ouro_draw_cell(OuroGame *game, OuroFits *fits, const void *context) {
    bool reached[OURO_MAX_CELLS];
    OuroCell cells[OURO_MAX_AREA];
    int count = 0;
    ouro_survey(game, reached);
    for (int cell = 0; cell < ouro_cell_count(game); cell++) {
        if (reached[cell] && game->tiles[cell] == OURO_TILE_FREE &&
            (!fits || fits(game, (OuroCell)cell, context))) {
            cells[count++] = (OuroCell)cell;
        }
    }
    return count > 0 ? cells[ouro_random_below(&game->random, count)] : 0;
}
