// Who is ahead.
#include "ouro/game.h"

uint32_t ouro_seat_score(const OuroGame *game, int seat) {
    if (game->rules.respawn) {
        return game->lists.fighters[seat].points;
    }
    return seat == 0 ? game->score : game->match.wins[seat];
}

bool ouro_seat_is_out(const OuroGame *game, int seat) {
    return game->snakes[seat].length == 0 && !game->rules.respawn;
}

// The higher, the better the place.
static uint64_t merit(const OuroGame *game, int seat) {
    uint32_t lasted =
        ouro_seat_is_out(game, seat) ? game->lists.fighters[seat].out_step : UINT32_MAX;
    return (uint64_t)ouro_seat_score(game, seat) << 32 | lasted;
}

int ouro_seat_place(const OuroGame *game, int seat) {
    int place = 1;
    for (int other = 0; other < ouro_rules_seats(&game->rules); other++) {
        place += merit(game, other) > merit(game, seat);
    }
    return place;
}
