// Where a twist may put things.
#include "engine/twists/common/places.h"

#include "engine/board/random.h"

OuroPoint ouro_offset(const OuroGame *game, OuroCell from, OuroCell to) {
    const OuroRules *rules = &game->rules;
    int dx = ouro_cell_x(game, to) - ouro_cell_x(game, from);
    int dy = ouro_cell_y(game, to) - ouro_cell_y(game, from);
    return (OuroPoint){(int8_t)ouro_shortest(dx, rules->width, rules->wrap),
                       (int8_t)ouro_shortest(dy, rules->height, rules->wrap)};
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

bool ouro_shift_is_open(const OuroGame *game, OuroCell cell, int dx, int dy) {
    return !ouro_is_fixed(game, ouro_shifted(game, cell, dx, 0)) ||
           !ouro_is_fixed(game, ouro_shifted(game, cell, 0, dy));
}

void ouro_cells_reached(OuroCellSet *reached, const OuroGame *game) {
    OuroCellSet open;
    ouro_cells_open(&open, game, OURO_IS_BODY);
    ouro_cells_none(reached, game);
    for (int seat = 0; seat < game->snake_count; seat++) {
        ouro_cells_add(reached, game, game->snakes[seat].head);
    }
    ouro_cells_flood(reached, &open, false);
}

bool ouro_is_near_a_head(const OuroGame *game, OuroCell cell) {
    for (int seat = 0; seat < game->snake_count; seat++) {
        if (ouro_distance(game, game->snakes[seat].head, cell) <= OURO_FAIR_STEPS) {
            return true;
        }
    }
    return false;
}

void ouro_is_away_from_heads(const OuroGame *game, OuroCellSet *cells, const void *context) {
    (void)context;
    for (int seat = 0; seat < game->snake_count; seat++) {
        ouro_cells_remove_near(cells, game, game->snakes[seat].head, OURO_FAIR_STEPS);
    }
}

// The cells of row y that have fewer than three open cells beside them.
static uint64_t narrow_row(const OuroCellSet *open, int y) {
    uint64_t up = ouro_row_at(open, y - 1);
    uint64_t down = ouro_row_at(open, y + 1);
    uint64_t left = ouro_row_right(open, open->rows[y]);
    uint64_t right = ouro_row_left(open, open->rows[y]);
    uint64_t wide = (up & down & (left | right)) | (left & right & (up | down));
    return ouro_row_full(open) & ~wide;
}

void ouro_stands_alone(const OuroGame *game, OuroCellSet *cells, const void *context) {
    OuroCellSet open;
    OuroCellSet fixed;
    OuroCellSet narrow;
    ouro_cells_open(&open, game, OURO_IS_BODY);
    ouro_cells_all(&fixed, game);
    ouro_cells_remove(&fixed, &open);
    ouro_cells_none(&narrow, game);
    for (int y = 0; y < open.height; y++) {
        narrow.rows[y] = narrow_row(&open, y);
    }
    for (int y = 0; y < open.height; y++) {
        uint64_t walls = ouro_row_at(&fixed, y - 1) | fixed.rows[y] | ouro_row_at(&fixed, y + 1);
        cells->rows[y] &= ~(walls | ouro_row_beside(&fixed, walls));
        // A cell beside it loses an exit, and needs two to be passed through.
        cells->rows[y] &= ~(ouro_row_at(&narrow, y - 1) | ouro_row_at(&narrow, y + 1) |
                            ouro_row_beside(&narrow, narrow.rows[y]));
    }
    ouro_is_away_from_heads(game, cells, context);
}

OuroCell ouro_draw_cell(OuroGame *game, OuroFits *fits, const void *context) {
    OuroCellSet cells;
    OuroCellSet reached;
    ouro_cells_vacant(&cells, game);
    ouro_cells_reached(&reached, game);
    ouro_cells_keep(&cells, &reached);
    if (fits) {
        fits(game, &cells, context);
    }
    int count = ouro_cells_count(&cells);
    return count > 0 ? ouro_cells_pick(&cells, game, ouro_random_below(&game->random, count)) : 0;
}
