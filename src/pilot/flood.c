// Spreads from the head along the lanes, into body cells too once the tail has left them.
#include "pilot/flood.h"

#include <string.h>

enum {
    REACHED = OURO_NEVER_LEFT - 1
};

void ouro_flood_begin(OuroFlood *flood, const OuroMap *map, const OuroTrail *trail) {
    memcpy(flood->entered, trail->entered, (size_t)map->cell_count * sizeof trail->entered[0]);
    flood->steps = 0;
    flood->free = map->area - ouro_trail_length(trail);
    flood->dry = flood->free;
    flood->front = 0;
    flood->count = 1;
    flood->reached[0] = ouro_trail_head(trail);
    flood->entered[flood->reached[0]] = REACHED;
}

// Takes one step, on which the tail leaves its cell at index `tail`.
static void step(OuroFlood *flood, const OuroMap *map, const OuroTrail *trail, int tail) {
    int end = flood->count;
    int count = end;
    if (tail < trail->head) {
        OuroCell left = trail->cells[tail];
        const OuroCell *behind = &map->exits[left][OURO_LANES];
        if (flood->entered[behind[0]] == REACHED || flood->entered[behind[1]] == REACHED) {
            flood->reached[count++] = left; // the flood has been waiting beside it
            flood->entered[left] = REACHED;
        }
    }
    // The search spends most of its time here, and which cells are open is too irregular for a
    // processor to predict. So every cell is written to the queue, and counted only if it is open.
    int first_tail = trail->tail;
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
    flood->front = end;
    flood->count = count;
    flood->dry = dry;
}

OuroFloodSums ouro_flood_spread(OuroFlood *flood, const OuroMap *map, const OuroTrail *trail,
                                int steps) {
    OuroFloodSums sums = {0};
    int tail = trail->tail + flood->steps;
    int last_tail = trail->tail + steps;
    while (tail < last_tail && flood->dry > 0 &&
           (flood->front < flood->count || tail < trail->head)) {
        step(flood, map, trail, tail++);
        int still_body = tail < trail->head ? trail->head - tail : 0;
        sums.dry += flood->dry;
        sums.dry_squared += (int64_t)flood->dry * flood->dry;
        sums.vacated += map->area - still_body - flood->count - flood->dry;
    }
    flood->steps = tail - trail->tail;
    return sums;
}

static bool has_met_food(const OuroFlood *flood, const OuroMap *map) {
    for (int index = flood->front; index < flood->count; index++) {
        if (map->has_food[flood->reached[index]]) {
            return true;
        }
    }
    return false;
}

int ouro_flood_to_food(const OuroMap *map, const OuroTrail *trail) {
    OuroFlood flood;
    ouro_flood_begin(&flood, map, trail);
    for (int steps = 0; flood.steps == steps && !has_met_food(&flood, map);) {
        ouro_flood_spread(&flood, map, trail, ++steps);
    }
    return flood.steps;
}
