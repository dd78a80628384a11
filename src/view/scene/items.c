// Puts what lies on a game's board into a scene: what has moved, come and gone, and what each piece
// belongs to.
#include "view/scene/instant.h"

#include "engine/twists/common/twist.h"
#include "positions/drawing/characters.h"

// A piece may drift and be drawn to a head in one step, each time diagonally.
enum {
    LONGEST_GLIDE = 4
};

static bool is_eaten(const Instant *instant, const OuroPiece *piece) {
    return instant->events & OURO_EVENT_ATE && piece->cell == instant->game->lists.meal_cell;
}

// Finds the piece in the position before, and notes that it is `taken`.
static void trace_back(const Instant *instant, const OuroPiece *piece, Item *item, bool *taken) {
    bool moves = ouro_tile_info(piece->tile)->flags & (OURO_IS_LOOSE | OURO_IS_PUSHABLE);
    int least = moves ? LONGEST_GLIDE + 1 : 1;
    int nearest = -1;
    for (int index = 0; index < instant->before->lists.piece_count; index++) {
        const OuroPiece *was = &instant->before->lists.pieces[index];
        OuroPoint from = scene_point(instant->game, was->cell);
        if (was->tile == piece->tile && was->group == piece->group && !taken[index] &&
            !is_eaten(instant, was) && points_apart(from, item->at) < least) {
            least = points_apart(from, item->at);
            nearest = index;
            item->from = from;
        }
    }
    if (nearest >= 0) {
        taken[nearest] = true;
        item->change = ITEM_STAYS;
    }
}

static bool is_food(unsigned tile) {
    return (ouro_tile_info(tile)->flags & (OURO_IS_MEAL | OURO_IS_PUSHABLE)) == OURO_IS_MEAL;
}

// A puzzle's keys count from the first label, unless portals may have that.
static int8_t label_of(const OuroGame *game, int group) {
    bool from_first = game->lists.puzzle && group >= OURO_DRAWN_BOXES &&
                      !ouro_any_twist(&game->rules, OURO_PAIRS_FOOD);
    return (int8_t)((from_first ? group - OURO_DRAWN_BOXES : group) % SCENE_LABELS);
}

// Two foods in a group are portals, and a key opens the boxes in its group.
static void find_partner(const OuroGame *game, const OuroPiece *piece, Item *item) {
    bool locked = false;
    for (int index = 0; index < game->lists.piece_count; index++) {
        const OuroPiece *other = &game->lists.pieces[index];
        if (other == piece || other->group != piece->group) {
            continue;
        }
        bool pair = is_food(piece->tile) && is_food(other->tile);
        bool opens = other->tile == OURO_TILE_KEY && piece->tile == OURO_TILE_BOX;
        if (opens || (pair && !locked && other > piece)) {
            item->partner = scene_point(game, other->cell);
        }
        if (pair || opens || piece->tile == OURO_TILE_KEY) {
            item->label = label_of(game, piece->group);
        }
        locked |= opens;
        item->is_portal |= pair;
    }
}

// Any mark would do for a crate, so it is shown the way only if there is no choice.
static void aim_crate(const OuroGame *game, Item *item) {
    int marks = 0;
    for (int index = 0; index < game->lists.piece_count; index++) {
        if (game->lists.pieces[index].tile == OURO_TILE_MARK) {
            item->partner =
                ++marks > 1 ? item->at : scene_point(game, game->lists.pieces[index].cell);
        }
    }
}

static bool has_room_for_ring(const OuroGame *game, OuroCell food) {
    bool can = true;
    for (OuroDirection way = 0; can && way < OURO_DIRECTIONS; way++) {
        OuroCell beside = ouro_neighbour(game, food, way);
        can =
            ouro_cell_is(game, beside, OURO_IS_BODY) || !ouro_cell_is(game, beside, OURO_IS_SOLID);
    }
    return can;
}

static void add_pieces(Scene *scene, const Instant *instant) {
    const OuroGame *game = instant->game;
    bool taken[OURO_MAX_PIECES] = {false};
    unsigned labels = 0;
    for (int index = 0; index < game->lists.piece_count; index++) {
        const OuroPiece *piece = &game->lists.pieces[index];
        Item *item = scene_add_item(scene, piece->tile, piece->cell, ITEM_COMES);
        item->drift = (OuroPoint){piece->dx, piece->dy};
        item->has_wings = ouro_any_twist(&game->rules, OURO_SHOWS_WINGS) &&
                          ouro_tile_info(piece->tile)->flags & OURO_IS_LOOSE;
        item->invites_ring = scene->tail_is_target && piece->tile == OURO_TILE_FOOD &&
                             has_room_for_ring(game, piece->cell);
        trace_back(instant, piece, item, taken);
        find_partner(game, piece, item);
        if (piece->tile == OURO_TILE_CRATE && !game->lists.puzzle) {
            aim_crate(game, item);
        }
        if (item->label >= 0 && !(labels >> item->label & 1U)) {
            labels |= 1U << item->label;
            scene->label_count++;
        }
    }
    for (int index = 0; index < instant->before->lists.piece_count; index++) {
        const OuroPiece *was = &instant->before->lists.pieces[index];
        if (!taken[index]) {
            Item *item = scene_add_item(scene, was->tile, was->cell, ITEM_GOES);
            OuroPoint mouth = scene_point(game, game->snakes[0].head);
            bool drawn_in = is_eaten(instant, was) && points_apart(mouth, item->at) <= 2;
            if (drawn_in) {
                item->at = mouth;
            }
            item->partner = item->at;
        }
    }
}

static int count_pieces(const OuroGame *game) {
    return game->listed ? game->lists.piece_count : 0;
}

// What lies on a cell without being in the list of pieces, or OURO_TILE_FREE.
static unsigned unlisted_tile(const OuroGame *game, int cell) {
    unsigned tile = game->tiles[cell];
    bool unlisted = tile == OURO_TILE_RUBBLE || (tile == OURO_TILE_FOOD && !count_pieces(game));
    return unlisted ? tile : OURO_TILE_FREE;
}

static void add_tiles(Scene *scene, const Instant *instant) {
    for (int cell = 0; cell < ouro_cell_count(instant->game); cell++) {
        unsigned tile = unlisted_tile(instant->game, cell);
        unsigned was = unlisted_tile(instant->before, cell);
        if (tile) {
            scene_add_item(scene, tile, cell, tile == was ? ITEM_STAYS : ITEM_COMES);
        } else if (was) {
            scene_add_item(scene, was, cell, ITEM_GOES);
        }
    }
}

void scene_place_items(Scene *scene, const Instant *instant) {
    add_tiles(scene, instant);
    if (count_pieces(instant->game) + count_pieces(instant->before) > 0) {
        add_pieces(scene, instant);
    }
}
