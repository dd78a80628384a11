// The way to the nearest target, and then the shortest tree that joins them all: any route through
// them is such a tree.
#include "levels/bound.h"

#include "engine/twists/common/pieces.h"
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

// Whether the snake could grow long enough to close a ring while there is still food to take.
static bool may_ring(const OuroGame *game) {
    int meals = 0;
    for (int index = 0; index < game->lists.piece_count; index++) {
        meals += (ouro_tiles[game->lists.pieces[index].tile].flags & OURO_IS_MEAL) != 0;
    }
    int growth = ouro_has_twist(&game->rules, OURO_TWIST_GAPS) ? 2 : 1;
    return game->snakes[0].length + game->lists.growing + (meals - 1) * growth >=
           OURO_SHORTEST_RING;
}

// A goal may be met, and a spare mark left, with targets still on the board.
void bound_prepare(Bound *bound, const OuroGame *game) {
    OuroRules rules = game->rules;
    if (!may_ring(game)) {
        rules.twists &= ~(1U << OURO_TWIST_RING);
    }
    // Where food moves or is taken from afar, nothing is claimed.
    bool claims = ouro_every_twist(&rules, OURO_KEEPS_FOOD);
    bound->walks_to_all = !ouro_any_twist(&game->rules, OURO_MOVES_HEAD) && !game->rules.goal &&
                          !has_spare_marks(game);
    bound->target_count = 0;
    memset(bound->bits, 0, sizeof bound->bits);
    memset(bound->trees, 0, sizeof bound->trees);
    for (int index = 0; claims && index < game->lists.piece_count; index++) {
        const OuroPiece *piece = &game->lists.pieces[index];
        if (is_target(game, piece)) {
            int target = bound->target_count++;
            bound->targets[target] = piece->cell;
            bound->bits[piece->cell] = (uint64_t)1 << target;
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
            uint16_t gap = bound->steps[joined][bound->targets[target]];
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

uint32_t bound_of(Bound *bound, const OuroGame *game) {
    uint64_t targets = 0;
    for (int index = 0; index < game->lists.piece_count; index++) {
        const OuroPiece *piece = &game->lists.pieces[index];
        targets |= is_target(game, piece) ? bound->bits[piece->cell] : 0;
    }
    if (!targets || game->status == OURO_WON) {
        return 0;
    }
    uint32_t least = BOUND_NEVER;
    for (uint64_t rest = targets; rest; rest &= rest - 1) {
        uint32_t steps = bound->steps[__builtin_ctzll(rest)][game->snakes[0].head];
        if (steps < least) {
            least = steps;
        }
    }
    least += bound->walks_to_all ? tree_length(bound, targets) : 0;
    return least < BOUND_NEVER ? least : BOUND_NEVER;
}
