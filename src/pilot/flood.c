// Spreads from the head along the lanes, into body cells too once the tail has left them.
#include "pilot/flood.h"

#include <string.h>

enum {
    REACHED = OURO_NEVER_LEFT - 1
};

void ouro_flood_begin(OuroFlood *flood, const OuroMap *map, const OuroTrail *trail) {
    memcpy(flood->entered, trail->entered, (size_t)map->cell_count * sizeof trail->entered[0]);
    flood->steps = 0;
    flood->dry = map->area - ouro_trail_length(trail);
    flood->front = 0;
    flood->count = 1;
    flood->reached[0] = ouro_trail_head(trail);
    flood->entered[flood->reached[0]] = REACHED;
}

// The flood may have been waiting beside the cell that the tail now leaves.
static void follow_tail(OuroFlood *flood, const OuroMap *map, OuroCell left) {
    const OuroCell *behind = &map->exits[left][OURO_LANES];
    if (flood->entered[behind[0]] == REACHED || flood->entered[behind[1]] == REACHED) {
        flood->reached[flood->count++] = left;
        flood->entered[left] = REACHED;
    }
}

bool ouro_flood_step(OuroFlood *flood, const OuroMap *map, const OuroTrail *trail) {
    int first_tail = trail->tail;
    int tail = first_tail + flood->steps;
    int end = flood->count;
    if (flood->dry == 0 || (flood->front == end && tail >= trail->head)) {
        return false;
    }
    if (tail < trail->head) {
        follow_tail(flood, map, trail->cells[tail]);
    }
    // The search spends most of its time here, and which cells are open is too irregular for a
    // processor to predict. So every cell is written to the queue, and counted only if it is open.
    int count = flood->count;
    int dry = flood->dry;
    for (int index = flood->front; index < end; index++) {
        const OuroCell *lanes = map->exits[flood->reached[index]];
        OuroCell along_row = lanes[0];
        OuroCell along_column = lanes[1];
        int row_entered = flood->entered[along_row];
        int column_entered = flood->entered[along_column];
        flood->entered[along_row] = (int16_t)(row_entered <= tail ? REACHED : row_entered);
        flood->entered[along_column] = (int16_t)(column_entered <= tail ? REACHED : column_entered);
        flood->reached[count] = along_row;
        count += row_entered <= tail;
        flood->reached[count] = along_column;
        count += column_entered <= tail;
        dry -= (row_entered < first_tail) + (column_entered < first_tail);
    }
    flood->steps++;
    flood->front = end;
    flood->count = count;
    flood->dry = dry;
    return true;
}

int ouro_flood_to_food(const OuroMap *map, const OuroTrail *trail) {
    OuroFlood flood;
    ouro_flood_begin(&flood, map, trail);
    bool found = false;
    while (!found && ouro_flood_step(&flood, map, trail)) {
        for (int index = flood.front; index < flood.count; index++) {
            found |= map->has_food[flood.reached[index]];
        }
    }
    return flood.steps;
}
