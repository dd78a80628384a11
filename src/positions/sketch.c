// Builds a position from lists of cells, and checks that a game could hold it. Every sketch is a
// listed game until it is closed, since lists can hold any body.
#include "ouro/sketch.h"

#include "engine/board/bodies.h"
#include "engine/board/snake.h"
#include "engine/melee/hazards.h"
#include "engine/mode.h"
#include "engine/twists/common/pieces.h"
#include "engine/twists/common/twist.h"

#include <string.h>

static const OuroSketchError FINE = {0};
static const char OFF_BOARD[] = "there is no cell on the board at";
static const char CROWDED[] = "two things lie on";

static OuroSketchError error_of(const char *cause) {
    return (OuroSketchError){.cause = cause};
}

static OuroSketchError error_at(const char *cause, OuroPoint at) {
    return (OuroSketchError){cause, 1, {at}};
}

static OuroSketchError break_behind(const OuroPoint *ahead) {
    return (OuroSketchError){"a snake breaks between", 2, {ahead[0], ahead[1]}};
}

static const OuroMode *mode_of(const OuroGame *game) {
    return ouro_modes[game->rules.mode];
}

static bool lies_within(const OuroGame *game, OuroPoint at, int margin) {
    return at.x >= -margin && at.x < game->rules.width + margin && at.y >= -margin &&
           at.y < game->rules.height + margin;
}

static OuroCell cell_of(const OuroGame *game, OuroPoint at) {
    return ouro_cell_at(game, at.x, at.y);
}

OuroSketchError ouro_sketch_open(OuroGame *game, const OuroRules *rules) {
    OuroError error = ouro_rules_check(rules);
    if (error) {
        return error_of(ouro_error_text(error));
    }
    ouro_grid_open(game, &(OuroSetup){.rules = *rules});
    ouro_bodies_open(game);
    ouro_royale_begin(game);
    return FINE;
}

static OuroSketchError lay_piece(OuroGame *game, OuroPoint at, OuroTile tile, int group,
                                 OuroPoint drift) {
    if (ouro_piece_at(game, cell_of(game, at))) {
        return error_at(CROWDED, at);
    }
    if (__builtin_abs(drift.x) > 1 || __builtin_abs(drift.y) > 1) {
        return error_at("a drift is at most one cell each way, unlike that on", at);
    }
    if (!ouro_piece_add(game, cell_of(game, at), tile, group)) {
        return error_of("there are too many pieces");
    }
    OuroPiece *piece = &game->lists.pieces[game->lists.piece_count - 1];
    piece->dx = drift.x;
    piece->dy = drift.y;
    return FINE;
}

OuroSketchError ouro_sketch_tile(OuroGame *game, OuroPoint at, OuroTile tile, int group,
                                 OuroPoint drift) {
    if (!lies_within(game, at, 0)) {
        return error_at(OFF_BOARD, at);
    }
    const OuroTileInfo *info = ouro_tile_info(tile);
    unsigned twists = game->rules.twists;
    if (twists && info && info->flags & OURO_IS_PIECE && !(info->twists & ~twists)) {
        return lay_piece(game, at, tile, group, drift);
    }
    if (mode_of(game)->info.walks || (tile != OURO_TILE_WALL && tile != OURO_TILE_FOOD)) {
        return error_at("this game has no such thing as lies on", at);
    }
    if (game->tiles[cell_of(game, at)] != OURO_TILE_FREE) {
        return error_at(CROWDED, at);
    }
    ouro_set_tile(game, cell_of(game, at), tile);
    return FINE;
}

// Takes from each side the rows and columns that are hazards from end to end.
static void find_royale(OuroGame *game, const uint8_t *layers) {
    uint8_t *lost = game->hazards.lost;
    int width = game->rules.width;
    int height = game->rules.height;
    lost[OURO_LEFT] = lost[OURO_RIGHT] = (uint8_t)width;
    lost[OURO_UP] = lost[OURO_DOWN] = (uint8_t)height;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            const int to_edge[OURO_DIRECTIONS] = {y, width - 1 - x, height - 1 - y, x};
            for (OuroDirection side = 0; side < OURO_DIRECTIONS; side++) {
                if (layers[ouro_cell_at(game, x, y)] == 0 && to_edge[side] < lost[side]) {
                    lost[side] = (uint8_t)to_edge[side];
                }
            }
        }
    }
}

OuroSketchError ouro_sketch_hazards(OuroGame *game, const OuroPoint *points, int count,
                                    int shrink_wait) {
    if (count > 0 && !ouro_rules_have(&game->rules, OURO_TRAIT_HEALTH)) {
        return error_at("this game has no hazards, such as that on", *points);
    }
    uint8_t layers[OURO_MAX_CELLS];
    memset(layers, 0, (size_t)ouro_cell_count(game));
    for (const OuroPoint *at = points; at < points + count; at++) {
        if (!lies_within(game, *at, 0)) {
            return error_at(OFF_BOARD, *at);
        }
        layers[cell_of(game, *at)] += layers[cell_of(game, *at)] < OURO_MAX_LAYERS;
    }
    if (game->rules.ruleset == OURO_RULESET_ROYALE) {
        find_royale(game, layers);
        if (shrink_wait > 0) {
            game->hazards.shrink_wait = (uint16_t)shrink_wait;
        }
    }
    // What the royale does not account for is a map's.
    for (const OuroPoint *at = points; at < points + count; at++) {
        OuroCell cell = cell_of(game, *at);
        int missing = layers[cell] - ouro_hazard_layers(game, cell);
        if (missing > 0) {
            if (!game->hazards.mapped && !ouro_hazard_map_open(game)) {
                return error_of("a board with such hazards can be 44x44 at most");
            }
            ouro_hazard_map_set(game, cell, missing);
        }
    }
    return FINE;
}

static OuroSketchError lay_twisted_body(OuroGame *game, int seat, const OuroPoint *points,
                                        int length, const uint8_t *ways) {
    if (!ways || length == 0) {
        return error_of("with twists, a snake needs its cells and their \"ways\"");
    }
    for (int index = 0; index < length; index++) {
        OuroSegment segment = {cell_of(game, points[index]), ways[index] % OURO_DIRECTIONS,
                               ways[index] >= OURO_DIRECTIONS};
        ouro_body_insert(game, seat, index, segment);
    }
    return FINE;
}

// OURO_NO_INPUT unless the cells are neighbours.
static OuroDirection way_between(const OuroGame *game, OuroPoint from, OuroPoint to) {
    OuroDirection way = 0;
    while (way < OURO_DIRECTIONS &&
           ouro_neighbour(game, cell_of(game, from), way) != cell_of(game, to)) {
        way++;
    }
    return way;
}

// The cells that a body covers. They are fewer than its length if it is stacked on its tail.
static int cells_covered(const OuroGame *game, const OuroPoint *points, int length) {
    int count = length;
    while (ouro_rules_have(&game->rules, OURO_TRAIT_STACKS) && count > 1 &&
           cell_of(game, points[count - 2]) == cell_of(game, points[length - 1])) {
        count--;
    }
    return count;
}

// Writes the list itself: inserting a long snake's segments one by one would take quadratic time.
static OuroSketchError lay_joined_body(OuroGame *game, int seat, const OuroPoint *points,
                                       int length, OuroDirection way) {
    if (length < OURO_START_LENGTH) {
        return error_of("a snake needs 3 or more cells");
    }
    OuroSegment *body = &game->lists.segments[game->lists.segment_count];
    int covered = cells_covered(game, points, length);
    for (int index = covered - 1; index >= 0; index--) {
        OuroCell cell = cell_of(game, points[index]);
        if (game->tiles[cell] != OURO_TILE_FREE) {
            return error_at(CROWDED, points[index]);
        }
        if (index > 0 && cell != cell_of(game, points[index - 1])) {
            way = way_between(game, points[index], points[index - 1]);
        }
        if (way == OURO_NO_INPUT) {
            return break_behind(&points[index - 1]);
        }
        body[index] = (OuroSegment){.cell = cell, .way = (uint8_t)way};
        ouro_set_tile(game, cell, ouro_body_tile(seat, way));
    }
    game->lists.segment_count += covered;
    game->snakes[seat] = (OuroSnake){body[0].cell, body[covered - 1].cell,
                                     .length = (uint16_t)covered, .heading = (uint8_t)way};
    while (game->snakes[seat].length < length) {
        ouro_body_double_tail(game, seat);
    }
    return FINE;
}

static OuroSketchError check_snake(const OuroGame *game, int seat, const OuroPoint *points,
                                   int length) {
    if (seat < 0 || seat >= game->snake_count) {
        return error_of("there are too many snakes");
    }
    for (int later = seat; later < game->snake_count; later++) {
        if (game->snakes[later].length > 0) {
            return error_of("the snakes must come in the order of their seats");
        }
    }
    if (length < 0 || length > ouro_segment_limit(game) - game->lists.segment_count) {
        return error_of("the snakes are too long");
    }
    for (int index = 0; index < length; index++) {
        if (!lies_within(game, points[index], 0)) {
            return error_at(OFF_BOARD, points[index]);
        }
    }
    return FINE;
}

OuroSketchError ouro_sketch_snake(OuroGame *game, int seat, const OuroPoint *points, int length,
                                  const uint8_t *ways, int health) {
    if (seat == 1 && ouro_has_twist(&game->rules, OURO_TWIST_MIRROR)) {
        game->snake_count = OURO_MAX_TWINS;
    }
    OuroSketchError found = check_snake(game, seat, points, length);
    if (found.cause) {
        return found;
    }
    OuroDirection facing = ways && length > 0 ? ways[0] % OURO_DIRECTIONS : OURO_UP;
    if (mode_of(game)->info.walks) {
        OuroCell cell = length == 1 ? cell_of(game, *points) : 0;
        game->snakes[seat] = (OuroSnake){cell, cell, .length = 1, .heading = (uint8_t)facing};
        return cell ? FINE : error_of("the apple has one cell");
    }
    if (game->rules.twists) {
        return lay_twisted_body(game, seat, points, length, ways);
    }
    if (ouro_rules_have(&game->rules, OURO_TRAIT_HEALTH)) {
        if (length > 0 ? health < 1 || health > OURO_FULL_HEALTH : health != 0) {
            return error_of("\"health\" must be from 1 to 100 for each snake, or 0 once it is out");
        }
        game->lists.fighters[seat] =
            (OuroFighter){.health = (uint8_t)health, .beaten_by = OURO_NOBODY};
        if (length == 0) {
            return FINE;
        }
    }
    return lay_joined_body(game, seat, points, length, facing);
}

// A hunter takes no notice of wrap, and may be on its way in or out.
static OuroSketchError trace_hunter(const OuroGame *game, const OuroPoint *points,
                                    OuroHunter *hunter) {
    for (int index = hunter->length - 1; index > 0; index--) {
        int dx = points[index - 1].x - points[index].x;
        int dy = points[index - 1].y - points[index].y;
        if (__builtin_abs(dx) + __builtin_abs(dy) != 1) {
            return break_behind(&points[index - 1]);
        }
        hunter->heading = dx ? (dx > 0 ? OURO_RIGHT : OURO_LEFT) : (dy > 0 ? OURO_DOWN : OURO_UP);
        hunter->trail = hunter->trail << 2 | hunter->heading;
    }
    return lies_within(game, *points, hunter->length) ? FINE : error_at(OFF_BOARD, *points);
}

OuroSketchError ouro_sketch_hunter(OuroGame *game, OuroHunterKind kind, const OuroPoint *points,
                                   int length, int moves, int wait) {
    OuroChase *chase = &game->chase;
    bool hunted = mode_of(game)->info.walks || ouro_has_twist(&game->rules, OURO_TWIST_HUNTERS);
    if (chase->hunter_count == (hunted ? OURO_MAX_HUNTERS : 0)) {
        return error_of("there are too many hunters for this game");
    }
    if (kind >= OURO_HUNTER_KINDS || length < 2 || length > OURO_MAX_HUNTER_LENGTH || wait < 1) {
        return error_of("no hunter has such a kind, length or wait");
    }
    OuroHunter *hunter = &chase->hunters[chase->hunter_count++];
    *hunter = (OuroHunter){.head = *points,
                           .kind = (uint8_t)kind,
                           .length = (uint8_t)length,
                           .wait = (uint8_t)wait,
                           .moves = (uint16_t)moves};
    return trace_hunter(game, points, hunter);
}

// With twists, a piece may lie where only a portal leads, or behind what was given as a wall.
static OuroSketchError settle_lone_snake(OuroGame *game) {
    if (ouro_grid_seal_pockets(game, game->snakes[0].head) && !game->rules.twists) {
        return error_of(ouro_error_text(OURO_BOARD_SEALED_FOOD));
    }
    int growth = game->snakes[0].length - OURO_START_LENGTH;
    game->score = growth > 0 ? (uint32_t)growth : 0;
    if (!game->rules.twists && game->free_cells + game->food_cells == 0) {
        ouro_end_solo(game, OURO_WON, OURO_ENDING_FULL_BOARD);
    }
    return FINE;
}

OuroSketchError ouro_sketch_close(OuroGame *game, int growing, int confusion, int light) {
    bool knockouts = ouro_rules_have(&game->rules, OURO_TRAIT_KNOCKOUTS);
    int living = 0;
    for (int seat = 0; seat < game->snake_count; seat++) {
        living += game->snakes[seat].length > 0;
    }
    if (living < (knockouts ? 1 : game->snake_count)) {
        return error_of("there are too few snakes");
    }
    if (game->rules.twists) {
        game->lists.growing = (uint16_t)growing;
        game->lists.confusion = (uint16_t)confusion;
        game->lists.light = (uint16_t)light;
    }
    game->listed = game->rules.twists || ouro_rules_have(&game->rules, OURO_TRAIT_STACKS);
    bool alone = mode_of(game)->info.seats == 1 && !mode_of(game)->info.walks;
    OuroSketchError found = alone ? settle_lone_snake(game) : FINE;
    game->interval_ms = (uint16_t)mode_of(game)->interval_ms(game);
    return found;
}
