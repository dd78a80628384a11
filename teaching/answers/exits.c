// A bot that looks one step further: it keeps out of cells with no way out.
#include "bot.h"
#include "watch.h"

#include <stdio.h> // for printf()

// How many of the four cells beside `cell` are free.
static int count_exits(const Position *position, Cell cell) {
    int exits = 0;
    for (Direction way = UP; way <= LEFT; way++) {
        if (is_free(position, neighbour(position, cell, way))) {
            exits++;
        }
    }
    return exits;
}

Direction choose(const Position *position) {
    Direction best = position->heading;
    int most = 0;
    for (Direction way = UP; way <= LEFT; way++) {
        Cell next = neighbour(position, position->head, way);
        if (is_free(position, next)) {
            int exits = count_exits(position, next);
            mark_cell(next.x, next.y, exits);
            int worth = exits == 0 ? 1 : 1000 - distance(next, position->food[0]);
            if (worth > most) {
                best = way;
                most = worth;
            }
        }
    }
    return best;
}
