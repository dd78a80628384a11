// Tells when a game that nobody watches is going nowhere.
#include "arena/stall.h"

// The steps for each cell that may pass with no snake growing. A tour of the whole board needs one;
// the rest is for a player who waits until a food is safe to take. Twists allow no such tours.
enum {
    PLAIN_STEPS_PER_CELL = 50,
    TWISTED_STEPS_PER_CELL = 5,
};

bool game_has_stalled(StallWatch *watch, const OuroGame *game) {
    int length = 0;
    for (int seat = 0; seat < game->snake_count; seat++) {
        length += game->snakes[seat].length;
    }
    if (length > watch->longest) {
        *watch = (StallWatch){length, game->steps};
    }
    bool twisted = game->rules.twists && !ouro_moves_are_plain(game);
    uint32_t area = (uint32_t)game->rules.width * game->rules.height;
    return game->steps - watch->step >=
           area * (twisted ? TWISTED_STEPS_PER_CELL : PLAIN_STEPS_PER_CELL);
}
