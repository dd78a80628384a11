// How much room lies behind a move, and how far the nearest food is.
#ifndef PILOT_ROOM_H
#define PILOT_ROOM_H

#include "engine/board/cell_set.h"

enum {
    OURO_NO_FOOD_DISTANCE = 2 * OURO_MAX_SIDE,
};

// What the measures of one position share.
typedef struct {
    const OuroGame *game;
    bool is_still;      // there is no food and no tail moves, so nothing depends on distance
    OuroCellSet vacant; // if it is still
    int food_count;
    OuroCell foods[OURO_MAX_AREA];
} OuroRoomMap;

typedef struct {
    int cells;         // counted only until there are enough
    int food_distance; // at most OURO_NO_FOOD_DISTANCE
} OuroRoom;

void ouro_room_map_read(OuroRoomMap *map, const OuroGame *game);

// Floods from `start`. A body cell counts if its tail has passed by the time the flood gets there.
// It stops once it has met food, if there is any, and counted `enough` cells.
OuroRoom ouro_room_measure(const OuroRoomMap *map, OuroCell start, int enough);

#endif
