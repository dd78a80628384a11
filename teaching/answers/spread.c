// A bot that measures the room behind each move, by spreading over the board in rounds.
#include "bot.h"
#include "watch.h"

#include <stdio.h> // for printf()

static bool reached[MAX_SIDE][MAX_SIDE]; // [y][x]

// Tells whether the cell is free and new. If so, it now counts as reached.
static bool reach(const Position *position, Cell cell, int round) {
    if (!is_free(position, cell) || reached[cell.y][cell.x]) {
        return false;
    }
    reached[cell.y][cell.x] = true;
    mark_cell(cell.x, cell.y, round);
    return true;
}

// Counts the free cells that can be reached from `start`, which is one of them.
static int count_room(const Position *position, Cell start) {
    for (int y = 0; y < position->height; y++) {
        for (int x = 0; x < position->width; x++) {
            reached[y][x] = false;
        }
    }
    int room = reach(position, start, 0) ? 1 : 0;
    int before = 0;
    for (int round = 1; room > before; round++) {
        before = room;
        for (int y = 0; y < position->height; y++) {
            for (int x = 0; x < position->width; x++) {
                for (Direction way = UP; way <= LEFT; way++) {
                    if (reached[y][x] &&
                        reach(position, neighbour(position, (Cell){x, y}, way), round)) {
                        room++;
                    }
                }
            }
        }
    }
    return room;
}

Direction choose(const Position *position) {
    Direction best = position->heading;
    int most = 0;
    for (Direction way = UP; way <= LEFT; way++) {
        Cell next = neighbour(position, position->head, way);
        int worth = 100 * count_room(position, next) - distance(next, position->food[0]);
        if (worth > most) {
            best = way;
            most = worth;
        }
    }
    return best;
}
