// The way to the nearest target, and then the shortest tree that joins them all: any route through
// them is such a tree. Three twists offer shortcuts, and the bound allows for the most that each
// could save:
//
// - A flip moves the head by no more than the snake's length.
// - A magnet leaves a food where it is until the head comes within reach.
// - Going round a food takes longer than going through it. So a ring saves nothing, unless it has
//   been begun already or also takes another food. Targets for which that may be are left out.
#include "levels/bound.h"

#include "base/numbers.h"
#include "engine/twists/common/pieces.h"
#include "engine/twists/common/places.h"
#include "engine/twists/common/twist.h"

#include <string.h>

static bool has_spare_marks(const OuroGame *game) {
    int spare = 0;
    for (int index = 0; index < game->lists.piece_count; index++) {
        OuroTile tile = game->lists.pieces[index].tile;
        spare += (tile == OURO_TILE_MARK) - (tile == OURO_TILE_CRATE);
    }
    return spare > 0;
}

static bool is_target(const OuroGame *game, const OuroPiece *piece) {
    if (piece->tile == OURO_TILE_KEY) {
        return ouro_piece_of(game, piece->group, OURO_TILE_BOX);
    }
    return piece->tile == OURO_TILE_FOOD || piece->tile == OURO_TILE_BOX ||
           piece->tile == OURO_TILE_MARK;
}

static void measure_steps(const OuroGame *game, OuroCell from, uint16_t *steps) {
    OuroCell queue[OURO_MAX_AREA];
    int count = 0;
    memset(steps, UINT8_MAX, (size_t)ouro_cell_count(game) * sizeof *steps);
    steps[queue[count++] = from] = 0;
    for (int index = 0; index < count; index++) {
        for (OuroDirection way = 0; way < OURO_DIRECTIONS; way++) {
            OuroCell next = ouro_neighbour(game, queue[index], way);
            if (steps[next] == BOUND_NEVER && game->tiles[next] != OURO_TILE_WALL &&
                game->tiles[next] != OURO_TILE_EDGE) {
                steps[next] = steps[queue[index]] + 1;
                queue[count++] = next;
            }
        }
    }
}

// Magnets and rings work through walls.
static void measure_distances(const OuroGame *game, OuroCell from, uint16_t *steps) {
    for (int cell = 0; cell < ouro_cell_count(game); cell++) {
        steps[cell] = (uint16_t)ouro_distance(game, from, (OuroCell)cell);
    }
}

static int count_meals(const OuroGame *game) {
    int meals = 0;
    for (int index = 0; index < game->lists.piece_count; index++) {
        meals += (ouro_tiles[game->lists.pieces[index].tile].flags & OURO_IS_MEAL) != 0;
    }
    return meals;
}

static int length_after(const OuroGame *game, int meals) {
    int growth = ouro_has_twist(&game->rules, OURO_TWIST_GAPS) ? 2 : 1;
    return game->snakes[0].length + game->lists.growing + meals * growth;
}

// A ring goes out to each side and back, so it is at most half its length across. A food lies
// within both of the far sides.
static int measure_ring_reach(const OuroGame *game) {
    int longest = length_after(game, count_meals(game) - 1);
    bool may_ring = ouro_has_twist(&game->rules, OURO_TWIST_RING) && longest >= OURO_SHORTEST_RING;
    return may_ring ? longest / 2 - 2 : 0;
}

// A ring breaks a box without its key, and two rings may share their way.
static bool ring_may_save(const Bound *bound, const OuroPiece *piece) {
    bool saves = piece->tile == OURO_TILE_KEY;
    for (int target = 0; target < bound->target_count; target++) {
        saves |= bound->steps[target][piece->cell] <= 2 * bound->ring_reach;
    }
    return saves;
}

// Nothing is claimed where food moves by itself, or where one shortcut could add to another. With
// wrap, a ring's inside may be anywhere.
static bool can_claim(const Bound *bound, const OuroGame *game) {
    OuroRules rest = game->rules;
    rest.twists &= ~(1U << OURO_TWIST_RING | 1U << OURO_TWIST_MAGNET);
    if (!ouro_every_twist(&rest, OURO_KEEPS_FOOD)) {
        return false;
    }
    if (bound->ring_reach > 0 && (bound->magnet_reach > 0 || game->rules.wrap)) {
        return false;
    }
    return bound->ring_reach + bound->magnet_reach == 0 || (bound->walks_to_all && !bound->flips);
}

void bound_prepare(Bound *bound, const OuroGame *game, bool counts_flips) {
    OuroRules rest = game->rules;
    bound->flips = counts_flips && ouro_has_twist(&rest, OURO_TWIST_FLIP);
    if (bound->flips) {
        rest.twists &= ~(1U << OURO_TWIST_FLIP);
    }
    // A goal may be met, and a spare mark left, with targets still on the board.
    bound->walks_to_all =
        !ouro_any_twist(&rest, OURO_MOVES_HEAD) && !rest.goal && !has_spare_marks(game);
    bound->magnet_reach = ouro_has_twist(&rest, OURO_TWIST_MAGNET) ? OURO_MAGNET_REACH : 0;
    bound->ring_reach = measure_ring_reach(game);
    bound->target_count = 0;
    memset(bound->bits, 0, sizeof bound->bits);
    memset(bound->trees, 0, sizeof bound->trees);
    if (!can_claim(bound, game)) {
        return;
    }
    for (int index = 0; index < game->lists.piece_count; index++) {
        const OuroPiece *piece = &game->lists.pieces[index];
        if (!is_target(game, piece) || (bound->ring_reach > 0 && ring_may_save(bound, piece))) {
            continue;
        }
        int target = bound->target_count++;
        bound->targets[target] = piece->cell;
        bound->bits[piece->cell] = (uint64_t)1 << target;
        if (bound->ring_reach + bound->magnet_reach > 0) {
            measure_distances(game, piece->cell, bound->steps[target]);
        } else {
            measure_steps(game, piece->cell, bound->steps[target]);
        }
    }
}

// Prim's algorithm.
static uint32_t measure_tree(const Bound *bound, uint64_t apart) {
    uint16_t gaps[OURO_MAX_PIECES];
    memset(gaps, UINT8_MAX, sizeof gaps);
    uint32_t length = 0;
    for (int joined = __builtin_ctzll(apart); apart &= ~((uint64_t)1 << joined);) {
        int nearest = __builtin_ctzll(apart);
        for (uint64_t rest = apart; rest; rest &= rest - 1) {
            int target = __builtin_ctzll(rest);
            int steps = bound->steps[joined][bound->targets[target]];
            uint16_t gap = (uint16_t)larger(steps - 2 * bound->magnet_reach, 0);
            if (gap < gaps[target]) {
                gaps[target] = gap;
            }
            if (gaps[target] < gaps[nearest]) {
                nearest = target;
            }
        }
        length += gaps[nearest];
        joined = nearest;
    }
    return length;
}

static uint32_t tree_length(Bound *bound, uint64_t targets) {
    size_t slot = (size_t)(targets % (BOUND_TREES - 3)); // a prime, so that every bit counts
    if (bound->trees[slot].targets != targets) {
        bound->trees[slot].targets = targets;
        bound->trees[slot].length = measure_tree(bound, targets);
    }
    return bound->trees[slot].length;
}

// The flip after the last meal comes too late to help.
static int saved_by_flips(const OuroGame *game) {
    int saved = 0;
    for (int meals = count_meals(game) - 1; meals > 0; meals--) {
        saved += length_after(game, meals) - 1;
    }
    return saved;
}

uint32_t bound_of(Bound *bound, const OuroGame *game) {
    uint64_t targets = 0;
    int nearest = BOUND_NEVER;
    for (int index = 0; index < game->lists.piece_count; index++) {
        const OuroPiece *piece = &game->lists.pieces[index];
        uint64_t bit = bound->bits[piece->cell];
        if (!bit || !is_target(game, piece)) {
            continue;
        }
        int steps = bound->steps[__builtin_ctzll(bit)][game->snakes[0].head];
        if (bound->ring_reach == 0 || steps > bound->ring_reach) {
            targets |= bit;
            nearest = smaller(nearest, steps);
        }
    }
    if (!targets || game->status == OURO_WON) {
        return 0;
    }
    int tree = bound->walks_to_all ? (int)tree_length(bound, targets) : 0;
    if (bound->flips && tree < BOUND_NEVER) {
        tree = larger(tree - saved_by_flips(game), 0);
    }
    return (uint32_t)smaller(larger(nearest - bound->magnet_reach, 0) + tree, BOUND_NEVER);
}
