// Hazards: a map's layers, and a royale's shrinking rectangle.
//
// A game has room for the tiles of the largest board, and a map is for small ones. So the map's
// bytes lie in that room, just after the board's own, and a game without a map pays nothing for it.
#include "engine/melee/hazards.h"

#include "engine/board/random.h"

#include <string.h>

bool ouro_hazard_map_open(OuroGame *game) {
    int count = ouro_cell_count(game);
    game->hazards.mapped = 2 * count <= OURO_MAX_CELLS;
    if (game->hazards.mapped) {
        memset(&game->tiles[count], 0, (size_t)count);
    }
    return game->hazards.mapped;
}

void ouro_hazard_map_lay(OuroGame *game, const OuroHazardMap *map) {
    if (!map->present || !ouro_hazard_map_open(game)) {
        return;
    }
    for (int y = 0; y < game->rules.height; y++) {
        for (int x = 0; x < game->rules.width; x++) {
            ouro_hazard_map_set(game, ouro_cell_at(game, x, y), map->cells[y][x]);
        }
    }
}

OuroError ouro_hazard_map_check(const OuroHazardMap *map, const OuroRules *rules) {
    if (!map->present) {
        return OURO_OK;
    }
    if (!ouro_rules_have(rules, OURO_TRAIT_HEALTH)) {
        return OURO_OPTION_NOT_IN_MODE;
    }
    if (rules->width > OURO_MAX_MAP_SIDE || rules->height > OURO_MAX_MAP_SIDE) {
        return OURO_MAP_BAD_SIZE;
    }
    int starts = 0;
    for (int y = 0; y < rules->height; y++) {
        for (int x = 0; x < rules->width; x++) {
            if (map->cells[y][x] > OURO_MAP_FOOD) {
                return OURO_MAP_BAD_CELL;
            }
            starts += map->cells[y][x] == OURO_MAP_START;
        }
    }
    return starts > 0 && starts < ouro_rules_seats(rules) ? OURO_MAP_FEW_STARTS : OURO_OK;
}

void ouro_royale_begin(OuroGame *game) {
    memset(game->hazards.lost, 0, sizeof game->hazards.lost);
    if (game->rules.ruleset == OURO_RULESET_ROYALE) {
        game->hazards.shrink_wait = game->rules.shrink_every;
    }
}

void ouro_royale_turn(OuroGame *game) {
    OuroHazards *hazards = &game->hazards;
    if (--hazards->shrink_wait > 0) {
        return;
    }
    hazards->shrink_wait = game->rules.shrink_every;
    OuroRectangle safe = ouro_safe_rectangle(game);
    if (safe.left <= safe.right && safe.top <= safe.bottom) {
        hazards->lost[ouro_random_below(&game->random, OURO_DIRECTIONS)]++;
    }
}

OuroRectangle ouro_safe_rectangle(const OuroGame *game) {
    const uint8_t *lost = game->hazards.lost;
    return (OuroRectangle){.left = lost[OURO_LEFT],
                           .top = lost[OURO_UP],
                           .right = game->rules.width - 1 - lost[OURO_RIGHT],
                           .bottom = game->rules.height - 1 - lost[OURO_DOWN]};
}

int ouro_hazard_layers(const OuroGame *game, OuroCell cell) {
    if (!ouro_has_hazards(game) || game->tiles[cell] == OURO_TILE_EDGE) {
        return 0;
    }
    OuroRectangle safe = ouro_safe_rectangle(game);
    int x = ouro_cell_x(game, cell);
    int y = ouro_cell_y(game, cell);
    bool outside = x < safe.left || x > safe.right || y < safe.top || y > safe.bottom;
    int mapped = ouro_hazard_map_at(game, cell);
    return outside + (mapped <= OURO_MAX_LAYERS ? mapped : 0);
}

int ouro_hazard_damage(const OuroGame *game, OuroCell cell) {
    return ouro_hazard_layers(game, cell) * game->rules.hazard_damage;
}

int ouro_health_after(const OuroGame *game, int seat, OuroCell cell) {
    if (game->tiles[cell] == OURO_TILE_FOOD) {
        return OURO_FULL_HEALTH;
    }
    int health = game->lists.fighters[seat].health - 1 - ouro_hazard_damage(game, cell);
    if (health < 0) {
        return 0;
    }
    return health < OURO_FULL_HEALTH ? health : OURO_FULL_HEALTH;
}

bool ouro_survives_hazard(const OuroGame *game, int seat, OuroCell cell) {
    return ouro_hazard_damage(game, cell) <= 0 || ouro_health_after(game, seat, cell) > 0;
}
