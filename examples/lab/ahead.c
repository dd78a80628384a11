// A bot that likes a long, clear run.
#include "bot.h"
#include "watch.h"

#include <stdio.h> // for printf()

// Counts the free cells in a straight line, from `cell` itself up to the first that is not free.
static int count_ahead(const Position *position, Cell cell, Direction way) {
    // Your code goes here. So far, it looks only at this one cell.
    return is_free(position, cell) ? 1 : 0;
}

Direction choose(const Position *position) {
    Direction best = position->heading;
    int most = 0;
    for (Direction way = UP; way <= LEFT; way++) {
        Cell next = neighbour(position, position->head, way);
        int ahead = count_ahead(position, next, way);
        mark_cell(next.x, next.y, ahead);
        int worth = 10000 - 100 * distance(next, position->food[0]) + ahead;
        if (ahead > 0 && worth > most) {
            best = way;
            most = worth;
        }
    }
    return best;
}
