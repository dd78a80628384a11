// Every sketch is a listed game until it is closed, since lists can hold any body.
#include "ouro/sketch.h"

#include "engine/board/bodies.h"
#include "engine/board/grid.h"
#include "engine/mode.h"
#include "engine/twisted/pieces.h"
#include "engine/twisted/twist.h"

static const OuroMode *mode_of(const OuroGame *game) {
    return ouro_modes[game->rules.mode];
}

// 0 for a point that is off the board.
static OuroCell cell_of(const OuroGame *game, OuroPoint at) {
    bool inside = at.x >= 0 && at.y >= 0 && at.x < game->rules.width && at.y < game->rules.height;
    return inside ? ouro_cell_at(game, at.x, at.y) : 0;
}

bool ouro_sketch_open(OuroGame *game, const OuroRules *rules) {
    if (ouro_rules_check(rules)) {
        return false;
    }
    ouro_grid_open(game, &(OuroSetup){.rules = *rules});
    ouro_bodies_open(game);
    return true;
}

bool ouro_sketch_tile(OuroGame *game, OuroPoint at, OuroTile tile, int group, OuroPoint drift) {
    OuroCell cell = cell_of(game, at);
    const OuroTileInfo *info = ouro_tile_info(tile);
    if (!cell || !info || mode_of(game)->info.walks) {
        return false;
    }
    if (game->rules.twists && info->flags & OURO_IS_PIECE) {
        if (info->twists & ~game->rules.twists || __builtin_abs(drift.x) > 1 ||
            __builtin_abs(drift.y) > 1 || ouro_piece_at(game, cell) ||
            !ouro_piece_add(game, cell, tile, group)) {
            return false;
        }
        OuroPiece *piece = &game->lists.pieces[game->lists.piece_count - 1];
        piece->dx = drift.x;
        piece->dy = drift.y;
        return true;
    }
    bool vacant = game->tiles[cell] == OURO_TILE_FREE;
    ouro_set_tile(game, cell, tile);
    return vacant && (tile == OURO_TILE_WALL || tile == OURO_TILE_FOOD);
}

// OURO_NO_INPUT unless the cells are neighbours.
static OuroDirection way_between(const OuroGame *game, OuroCell from, OuroCell to) {
    OuroDirection way = 0;
    while (way < OURO_DIRECTIONS && ouro_neighbour(game, from, way) != to) {
        way++;
    }
    return way;
}

static bool lay_twisted_body(OuroGame *game, int seat, const OuroPoint *points, int length,
                             const uint8_t *ways) {
    for (int index = 0; index < length; index++) {
        OuroSegment segment = {cell_of(game, points[index]), ways[index] % OURO_DIRECTIONS,
                               ways[index] >= OURO_DIRECTIONS};
        if (!segment.cell) {
            return false;
        }
        ouro_body_insert(game, seat, index, segment);
    }
    return true;
}

// Grows from the tail, which may be stacked if the mode has such snakes.
static bool lay_joined_body(OuroGame *game, int seat, const OuroPoint *points, int length,
                            OuroDirection facing) {
    int last = length - 1;
    OuroCell tail = cell_of(game, points[last]);
    while (mode_of(game)->adopt && last > 0 && last > length - OURO_START_LENGTH &&
           cell_of(game, points[last - 1]) == tail) {
        last--;
    }
    if (game->tiles[tail] != OURO_TILE_FREE) {
        return false;
    }
    ouro_body_insert(game, seat, 0, (OuroSegment){.cell = tail, .way = (uint8_t)facing});
    for (int index = last - 1; index >= 0; index--) {
        OuroCell cell = cell_of(game, points[index]);
        OuroDirection way = way_between(game, game->snakes[seat].head, cell);
        if (way == OURO_NO_INPUT || game->tiles[cell] != OURO_TILE_FREE) {
            return false;
        }
        ouro_body_advance(game, seat, (OuroSegment){.cell = cell, .way = (uint8_t)way});
    }
    while (game->snakes[seat].length < length) {
        ouro_body_double_tail(game, seat);
    }
    return true;
}

bool ouro_sketch_snake(OuroGame *game, int seat, const OuroPoint *points, int length,
                       const uint8_t *ways, int health) {
    if (seat == 1 && ouro_has_twist(&game->rules, OURO_TWIST_MIRROR)) {
        game->snake_count = OURO_MAX_TWINS;
    }
    if (seat < 0 || seat >= game->snake_count || game->snakes[seat].length > 0 || length < 0 ||
        length > OURO_MAX_SEGMENTS - game->lists.segment_count) {
        return false;
    }
    OuroDirection facing = ways && length > 0 ? ways[0] % OURO_DIRECTIONS : OURO_UP;
    if (mode_of(game)->info.walks) {
        OuroCell cell = length == 1 ? cell_of(game, *points) : 0;
        game->snakes[seat] = (OuroSnake){cell, cell, .length = 1, .heading = (uint8_t)facing};
        return cell != 0;
    }
    if (game->rules.twists) {
        return ways && lay_twisted_body(game, seat, points, length, ways);
    }
    if (game->rules.mode == OURO_MODE_MELEE) {
        game->lists.fighters[seat] =
            (OuroFighter){.health = (uint8_t)health, .beaten_by = OURO_NOBODY};
        if (length == 0 || health < 1 || health > OURO_FULL_HEALTH) {
            return length == 0 && health == 0;
        }
    }
    return length >= OURO_START_LENGTH && lay_joined_body(game, seat, points, length, facing);
}

bool ouro_sketch_hunter(OuroGame *game, OuroHunterKind kind, const OuroPoint *points, int length,
                        int moves, int wait) {
    OuroChase *chase = &game->chase;
    bool hunted = mode_of(game)->info.walks || ouro_has_twist(&game->rules, OURO_TWIST_HUNTERS);
    if (!hunted || chase->hunter_count == OURO_MAX_HUNTERS || kind >= OURO_HUNTER_KINDS ||
        length < 2 || length > OURO_MAX_HUNTER_LENGTH || wait < 1) {
        return false;
    }
    OuroHunter hunter = {.head = *points,
                         .kind = (uint8_t)kind,
                         .length = (uint8_t)length,
                         .wait = (uint8_t)wait,
                         .moves = (uint16_t)moves};
    for (int index = length - 1; index > 0; index--) {
        int dx = points[index - 1].x - points[index].x;
        int dy = points[index - 1].y - points[index].y;
        if (__builtin_abs(dx) + __builtin_abs(dy) != 1) {
            return false;
        }
        hunter.heading = dx ? (dx > 0 ? OURO_RIGHT : OURO_LEFT) : (dy > 0 ? OURO_DOWN : OURO_UP);
        hunter.trail = hunter.trail << 2 | hunter.heading;
    }
    chase->hunters[chase->hunter_count++] = hunter;
    return true;
}

bool ouro_sketch_close(OuroGame *game, int growing, int confusion, int light) {
    bool melee = game->rules.mode == OURO_MODE_MELEE;
    int living = 0;
    for (int seat = 0; seat < game->snake_count; seat++) {
        living += game->snakes[seat].length > 0;
    }
    if (living < (melee ? 1 : game->snake_count)) {
        return false;
    }
    if (game->rules.twists) {
        game->lists.growing = (uint16_t)growing;
        game->lists.confusion = (uint16_t)confusion;
        game->lists.light = (uint16_t)light;
    }
    game->listed = game->rules.twists || melee;
    if (ouro_rules_seats(&game->rules) == 1 && !mode_of(game)->info.walks) {
        ouro_grid_seal_pockets(game, game->snakes[0].head);
        int growth = game->snakes[0].length - OURO_START_LENGTH;
        game->score = growth > 0 ? (uint32_t)growth : 0;
    }
    game->interval_ms = (uint16_t)mode_of(game)->interval_ms(game);
    return true;
}
