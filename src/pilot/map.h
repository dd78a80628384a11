// The board as the autopilot sees it: which cells join, which way the lanes run, where food lies.
#ifndef PILOT_MAP_H
#define PILOT_MAP_H

#include "ouro/game.h"

enum {
    OURO_NO_CELL = 0, // a corner of the frame, which stands for everything solid
    OURO_LANES = 2,   // the first exits of a cell follow the lanes, and the others oppose them
};

typedef struct {
    int width;
    int height;
    int side; // their mean
    bool wrap;
    bool lanes_suffice; // a snake that keeps to the lanes always has a tour
    int cell_count;     // the frame included
    int area;
    int foods;
    int spares; // how many cells a loop must leave out, as it alternates between the two colours
    OuroCell cells[OURO_MAX_AREA]; // the `area` cells that a snake can visit
    OuroCell exits[OURO_MAX_CELLS][OURO_DIRECTIONS];
    bool has_food[OURO_MAX_CELLS];
    bool may_be_spare[OURO_MAX_CELLS];
} OuroMap;

void ouro_map_read(OuroMap *map, const OuroGame *game);

// Lengths of time are tuned on the default board, and grow with the side.
static inline int ouro_map_scale(const OuroMap *map, int steps) {
    enum {
        TUNED_SIDE = 20
    };
    return steps * map->side / TUNED_SIDE;
}

// Whether `to` is among the first `exits` exits of `from`.
static inline bool ouro_map_leads(const OuroMap *map, OuroCell from, OuroCell to, int exits) {
    bool leads = false;
    for (int exit = 0; exit < exits; exit++) {
        leads |= map->exits[from][exit] == to;
    }
    return leads;
}

static inline bool ouro_map_touches(const OuroMap *map, OuroCell a, OuroCell b) {
    return ouro_map_leads(map, a, b, OURO_DIRECTIONS);
}

static inline bool ouro_map_is_lane(const OuroMap *map, OuroCell from, OuroCell to) {
    return ouro_map_leads(map, from, to, OURO_LANES);
}

#endif
