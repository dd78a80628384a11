// A short queue of turns, the earliest first.
#include "room/match/turns.h"

#include <string.h>

void turns_add(Turns *turns, const OuroGame *game, Turn turn) {
    while (turns->count > 0 && turns->waiting[turns->count - 1].step >= turn.step) {
        turns->count--;
    }
    if (turns->count < TURNS_MAX_AHEAD && turn.step <= game->steps + TURNS_MAX_AHEAD) {
        turns->waiting[turns->count++] = turn;
    }
}

OuroDirection turns_take(Turns *turns, const OuroGame *game) {
    if (turns->count == 0 || turns->waiting[0].step > game->steps + 1) {
        return OURO_NO_INPUT;
    }
    OuroDirection way = turns->waiting[0].way;
    turns->count--;
    memmove(turns->waiting, turns->waiting + 1, (size_t)turns->count * sizeof(Turn));
    return way;
}
