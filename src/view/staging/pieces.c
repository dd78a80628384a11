// Puts the listed pieces of a game into a scene: where each came from, and what it belongs to.
#include "view/staging/pieces.h"

// A piece may drift and be drawn to a head in one step, each time diagonally.
enum {
    LONGEST_GLIDE = 4
};

static bool is_eaten(const Instant *instant, const OuroPiece *piece) {
    return instant->events & OURO_EVENT_ATE && piece->cell == instant->game->lists.meal_cell;
}

// Finds the piece in the position before, and notes that it is `taken`.
static void trace_back(const Instant *instant, const OuroPiece *piece, Prop *prop, bool *taken) {
    bool moves = ouro_tile_info(piece->tile)->flags & (OURO_IS_LOOSE | OURO_IS_PUSHABLE);
    int least = moves ? LONGEST_GLIDE + 1 : 1;
    int nearest = -1;
    for (int index = 0; index < instant->before->lists.piece_count; index++) {
        const OuroPiece *was = &instant->before->lists.pieces[index];
        OuroPoint from = scene_point(instant->game, was->cell);
        if (was->tile == piece->tile && was->group == piece->group && !taken[index] &&
            !is_eaten(instant, was) && points_apart(from, prop->at) < least) {
            least = points_apart(from, prop->at);
            nearest = index;
            prop->from = from;
        }
    }
    if (nearest >= 0) {
        taken[nearest] = true;
        prop->change = PROP_STAYS;
    }
}

static bool is_food(unsigned tile) {
    return (ouro_tile_info(tile)->flags & (OURO_IS_MEAL | OURO_IS_PUSHABLE)) == OURO_IS_MEAL;
}

// Two foods in a group are portals, and a key opens the boxes in its group.
static void tie(const OuroGame *game, const OuroPiece *piece, Prop *prop) {
    bool locked = false;
    for (int index = 0; index < game->lists.piece_count; index++) {
        const OuroPiece *other = &game->lists.pieces[index];
        if (other == piece || other->group != piece->group) {
            continue;
        }
        bool pair = is_food(piece->tile) && is_food(other->tile);
        bool opens = other->tile == OURO_TILE_KEY && piece->tile == OURO_TILE_BOX;
        if (opens || (pair && !locked && other > piece)) {
            prop->partner = scene_point(game, other->cell);
        }
        if (pair || opens || piece->tile == OURO_TILE_KEY) {
            prop->label = (int8_t)(piece->group % SCENE_LABELS);
        }
        locked |= opens;
        prop->is_portal |= pair;
    }
}

void stage_pieces(Scene *scene, const Instant *instant) {
    const OuroGame *game = instant->game;
    bool taken[OURO_MAX_PIECES] = {false};
    unsigned labels = 0;
    for (int index = 0; index < game->lists.piece_count; index++) {
        const OuroPiece *piece = &game->lists.pieces[index];
        Prop *prop = scene_add_prop(scene, piece->tile, piece->cell, PROP_COMES);
        prop->drift = (OuroPoint){piece->dx, piece->dy};
        trace_back(instant, piece, prop, taken);
        tie(game, piece, prop);
        if (prop->label >= 0 && !(labels >> prop->label & 1U)) {
            labels |= 1U << prop->label;
            scene->tied_count++;
        }
    }
    for (int index = 0; index < instant->before->lists.piece_count; index++) {
        const OuroPiece *was = &instant->before->lists.pieces[index];
        if (!taken[index]) {
            Prop *prop = scene_add_prop(scene, was->tile, was->cell, PROP_GOES);
            OuroPoint mouth = scene_point(game, game->snakes[0].head);
            bool drawn_in = is_eaten(instant, was) && points_apart(mouth, prop->at) <= 2;
            prop->at = prop->partner = drawn_in ? mouth : prop->at;
        }
    }
}
