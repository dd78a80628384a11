// A bot that finds its way round walls, by a breadth-first search.
#include "bot.h"
#include "watch.h"

#include <stdio.h> // for printf()

enum {
    NO_WAY = MAX_SIDE * MAX_SIDE // more than any number of steps
};

// The fewest steps from `start` to any food, over free cells, or NO_WAY.
static int steps_to_food(const Position *position, Cell start) {
    static Cell queue[MAX_SIDE * MAX_SIDE];
    int steps[MAX_SIDE][MAX_SIDE] = {0}; // from the head; 0 for a cell that is not yet reached
    int count = 0;
    queue[count++] = start;
    steps[start.y][start.x] = 1;

    for (int first = 0; first < count; first++) {
        Cell cell = queue[first];
        mark_cell(cell.x, cell.y, steps[cell.y][cell.x]); // pause the game to see the search
        if (tile_at(position, cell) == FOOD) {
            return steps[cell.y][cell.x];
        }
        for (Direction way = UP; way <= LEFT; way++) {
            Cell next = neighbour(position, cell, way);
            if (is_free(position, next) && steps[next.y][next.x] == 0) {
                steps[next.y][next.x] = steps[cell.y][cell.x] + 1;
                queue[count++] = next;
            }
        }
    }
    return NO_WAY;
}

Direction choose(const Position *position) {
    Direction best = position->heading;
    int least = NO_WAY + 1;
    for (Direction way = UP; way <= LEFT; way++) {
        Cell next = neighbour(position, position->head, way);
        int steps = is_free(position, next) ? steps_to_food(position, next) : least;
        if (steps < least) {
            best = way;
            least = steps;
        }
    }
    return best;
}
