// A greedy bot: of the free cells beside its head, it takes the one nearest to the food.
#include "bot.h"
#include "watch.h"

#include <stdio.h> // for printf()

Direction choose(const Position *position) {
    Direction best = position->heading;
    int least = 1000;
    for (Direction way = UP; way <= LEFT; way++) {
        Cell next = neighbour(position, position->head, way);
        int steps = distance(next, position->food[0]);
        if (is_free(position, next) && steps < least) {
            least = steps;
            best = way;
        }
    }
    return best;
}
