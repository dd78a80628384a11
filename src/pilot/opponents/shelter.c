// The way out of the hazards is found by a breadth-first search, which adds up their damage.
#include "pilot/opponents/shelter.h"

#include "engine/board/bodies.h"

#include <string.h>

typedef struct {
    OuroCell cell;
    uint8_t cost; // of the cells before it
} ShelterStep;

int ouro_cost_of_shelter(const OuroGame *game, OuroCell from) {
    if (ouro_hazard_damage(game, from) <= 0) {
        return 0;
    }
    bool seen[OURO_MAX_CELLS];
    memset(seen, false, (size_t)ouro_cell_count(game));
    ShelterStep queue[OURO_MAX_AREA];
    int queued = 0;
    queue[queued++] = (ShelterStep){from, 0};
    seen[from] = true;
    for (int i = 0; i < queued; i++) {
        ShelterStep step = queue[i];
        int damage = ouro_hazard_damage(game, step.cell);
        if (damage <= 0 || game->tiles[step.cell] == OURO_TILE_FOOD) {
            return step.cost;
        }
        int cost = step.cost + damage;
        for (OuroDirection way = 0; way < OURO_DIRECTIONS && cost < OURO_FULL_HEALTH; way++) {
            OuroCell next = ouro_neighbour(game, step.cell, way);
            if (!seen[next] && !ouro_cell_is(game, next, OURO_IS_SOLID)) {
                seen[next] = true;
                queue[queued++] = (ShelterStep){next, (uint8_t)cost};
            }
        }
    }
    return OURO_FULL_HEALTH;
}

const OuroGame *ouro_livable_board(const OuroGame *game, OuroGame *copy) {
    if (!ouro_has_hazards(game)) {
        return game;
    }
    ouro_game_copy(copy, game);
    for (int index = 0; index < ouro_cell_count(game); index++) {
        OuroCell cell = (OuroCell)index;
        if (ouro_hazard_damage(game, cell) > 0 && !ouro_cell_is(game, cell, OURO_IS_SOLID)) {
            ouro_set_tile(copy, cell, ouro_is_deadly(game, cell) ? OURO_TILE_WALL : OURO_TILE_FREE);
        }
    }
    return copy;
}
