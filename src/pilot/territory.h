// Shares out the board among heads by who gets to each cell first.
#ifndef PILOT_TERRITORY_H
#define PILOT_TERRITORY_H

#include "pilot/room.h"

typedef struct {
    int cells;
    int exits;         // the open sides of those cells: high for halls, low for corridors
    int food_distance; // to the nearest food among them, and at most OURO_NO_FOOD_DISTANCE
} OuroTerritory;

// Measures a territory from each of `count` cells, at most OURO_SEAT_LIMIT. A body cell counts once
// its tail has had time to pass, and a cell reached by two at once counts for neither.
void ouro_measure_territories(const OuroGame *game, const OuroCell *starts, int count,
                              OuroTerritory *territories);

#endif
