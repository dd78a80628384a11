// A careful bot: it is greedy, but keeps out of places that are too small for it.
#include "bot.h"
#include "watch.h"

#include <stdio.h> // for printf()

// Counts the free cells that can be reached from `cell`, and that are not yet `seen`.
static int count_room(const Position *position, Cell cell, bool seen[MAX_SIDE][MAX_SIDE]) {
    if (!is_free(position, cell) || seen[cell.y][cell.x]) {
        return 0;
    }
    mark_cell(cell.x, cell.y, 1); // pause the game to see how far it spread
    seen[cell.y][cell.x] = true;
    int room = 1;
    for (Direction way = UP; way <= LEFT; way++) {
        room += count_room(position, neighbour(position, cell, way), seen);
    }
    return room;
}

Direction choose(const Position *position) {
    Direction best = position->heading;
    int most_room = 0;
    int least_steps = 0;
    for (Direction way = UP; way <= LEFT; way++) {
        bool seen[MAX_SIDE][MAX_SIDE] = {0};
        Cell next = neighbour(position, position->head, way);
        int room = count_room(position, next, seen);
        int steps = position->food_count > 0 ? distance(next, position->food[0]) : 0;
        if (room > most_room || (room == most_room && steps < least_steps)) {
            best = way;
            most_room = room;
            least_steps = steps;
        }
    }
    return best;
}
