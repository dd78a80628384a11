// A greedy bot: of the free cells beside its head, it takes the one nearest to the food.
#include "bot.h"
#include "watch.h"

#include <stdio.h> // for printf()

Direction choose(const Position *position) {
    Direction best = position->heading;
    for (Direction way = UP; way <= LEFT; way++) {
        Cell next = neighbour(position, position->head, way);
        // Your code goes here. So far, any free cell will do.
        if (is_free(position, next)) {
            best = way;
        }
    }
    return best;
}
