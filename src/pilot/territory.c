// One breadth-first search from all the heads at once.
#include "pilot/territory.h"

#include "ouro/hazard.h"

enum {
    UNCLAIMED = OURO_SEAT_LIMIT,
    CONTESTED,
    NEVER = INT16_MAX,
};

typedef struct {
    int16_t distance; // until the cell is claimed, the least distance at which it can be
    uint8_t owner;    // the index of a start, UNCLAIMED or CONTESTED
} Claim;

static void clear_claims(const OuroGame *game, Claim *claims) {
    int cell_count = ouro_cell_count(game);
    for (int cell = 0; cell < cell_count; cell++) {
        OuroTile tile = ouro_tile(game, (OuroCell)cell);
        claims[cell] =
            (Claim){tile == OURO_TILE_FREE || tile == OURO_TILE_FOOD ? 0 : NEVER, UNCLAIMED};
    }
    if (ouro_rules_have(&game->rules, OURO_TRAIT_KEEPS_TAIL)) {
        return;
    }
    for (int seat = 0; seat < game->snake_count; seat++) {
        OuroCell cells[OURO_MAX_SEGMENTS];
        int length = ouro_snake_cells(game, seat, cells);
        for (int steps = 1; steps <= length; steps++) {
            claims[cells[length - steps]].distance = (int16_t)steps;
        }
    }
}

static void bar_deadly_cells(const OuroGame *game, Claim *claims) {
    for (int index = 0; index < ouro_cell_count(game); index++) {
        OuroCell cell = (OuroCell)index;
        if (ouro_is_deadly(game, cell)) {
            claims[cell].distance = NEVER;
        }
    }
}

void ouro_measure_territories(const OuroGame *game, const OuroCell *starts, int count,
                              OuroTerritory *territories) {
    Claim claims[OURO_MAX_CELLS];
    OuroCell queue[OURO_MAX_AREA];
    int queued = 0;
    clear_claims(game, claims);
    if (game->hazards.mapped) {
        bar_deadly_cells(game, claims);
    }
    for (int i = 0; i < count; i++) {
        territories[i] = (OuroTerritory){.food_distance = OURO_NO_FOOD_DISTANCE};
        claims[starts[i]] = (Claim){0, (uint8_t)i};
        queue[queued++] = starts[i];
    }
    for (int i = 0; i < queued; i++) {
        OuroCell cell = queue[i];
        Claim claim = claims[cell];
        if (claim.owner == CONTESTED) {
            continue;
        }
        OuroTerritory *territory = &territories[claim.owner];
        territory->cells++;
        if (ouro_tile(game, cell) == OURO_TILE_FOOD && claim.distance < territory->food_distance) {
            territory->food_distance = claim.distance;
        }
        claim.distance++;
        for (int way = 0; way < OURO_DIRECTIONS; way++) {
            OuroCell next = ouro_neighbour(game, cell, (OuroDirection)way);
            Claim *other = &claims[next];
            if (other->distance > claim.distance) {
                continue;
            }
            territory->exits++;
            if (other->owner == UNCLAIMED) {
                *other = claim;
                queue[queued++] = next;
            } else if (other->owner != claim.owner && other->distance == claim.distance) {
                other->owner = CONTESTED;
            }
        }
    }
    // A snake can cross a hazard, but not live there.
    for (int i = 0; i < queued && ouro_has_hazards(game); i++) {
        int owner = claims[queue[i]].owner;
        if (owner != CONTESTED && ouro_hazard_damage(game, queue[i]) > 0) {
            territories[owner].cells--;
        }
    }
}
