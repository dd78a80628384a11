// What the engine needs of hazards, beyond ouro/hazard.h.
#ifndef ENGINE_MELEE_HAZARDS_H
#define ENGINE_MELEE_HAZARDS_H

#include "ouro/hazard.h"

// Gives the game a map with nothing on it. False if its board leaves no room for one.
bool ouro_hazard_map_open(OuroGame *game);

// Gives the game the setup's map, if it has one.
void ouro_hazard_map_lay(OuroGame *game, const OuroHazardMap *map);

OuroError ouro_hazard_map_check(const OuroHazardMap *map, const OuroRules *rules);

// Whether a seat's snake could move onto a cell and not die of its hazards.
bool ouro_survives_hazard(const OuroGame *game, int seat, OuroCell cell);

// Starts a round's royale, if it has one, and counts a turn of one that is under way.
void ouro_royale_begin(OuroGame *game);
void ouro_royale_turn(OuroGame *game);

// A cell's byte of the game's map: its layers, OURO_MAP_START or OURO_MAP_FOOD.
static inline int ouro_hazard_map_at(const OuroGame *game, OuroCell cell) {
    return game->hazards.mapped ? game->tiles[ouro_cell_count(game) + cell] : 0;
}

static inline void ouro_hazard_map_set(OuroGame *game, OuroCell cell, int byte) {
    game->tiles[ouro_cell_count(game) + cell] = (uint8_t)byte;
}

#endif
