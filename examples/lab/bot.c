// Your bot. This one goes straight on, and turns only when it has to.
#include "bot.h"
#include "watch.h"

#include <stdio.h>

Direction choose(const Position *position) {
    if (is_free(position, neighbour(position, position->head, position->heading))) {
        return position->heading;
    }
    printf("Turn %d: something is in my way.\n", position->turn);
    for (Direction way = UP; way <= LEFT; way++) {
        if (is_free(position, neighbour(position, position->head, way))) {
            return way;
        }
    }
    return UP; // every way is blocked
}
