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
    int stride;
    int side; // the mean of width and height
    bool wrap;
    bool lanes_suffice; // a snake that keeps to the lanes always has a tour
    int cell_count;     // the frame included
    int area;
    int foods;
    int spares; // how many cells a loop must leave out, as it alternates between the two colours
    OuroCell cells[OURO_MAX_AREA];                   // the `area` cells that a snake can visit
    OuroCell exits[OURO_MAX_CELLS][OURO_DIRECTIONS]; // along its row, its column, then backward
    uint8_t walls[OURO_MAX_CELLS];                   // how many of its exits are solid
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

// Which exit of a cell leads to a given neighbour. Going straight on takes the same exit again.
static inline int ouro_map_exit(const OuroMap *map, OuroCell from, OuroCell to) {
    const OuroCell *exits = map->exits[from];
    return (exits[1] == to) + 2 * (exits[2] == to) + 3 * (exits[3] == to);
}

static inline bool ouro_map_is_lane(const OuroMap *map, OuroCell from, OuroCell to) {
    return map->exits[from][0] == to || map->exits[from][1] == to;
}

static inline bool ouro_map_touches(const OuroMap *map, OuroCell a, OuroCell b) {
    return ouro_map_is_lane(map, a, b) || ouro_map_is_lane(map, b, a);
}

#endif
