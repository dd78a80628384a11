// The moves that a snake has, and where each leads.
#ifndef PILOT_OPPONENTS_CHOICES_H
#define PILOT_OPPONENTS_CHOICES_H

#include "ouro/game.h"
#include "pilot/territory.h"

enum {
    CHOICES = 3, // straight on, right and left
};

static inline OuroDirection choice(const OuroGame *game, int seat, int index) {
    static const uint8_t quarter_turns[CHOICES] = {0, 1, 3};
    return (OuroDirection)((game->snakes[seat].heading + quarter_turns[index]) % OURO_DIRECTIONS);
}

// A snake that plays solo moves as it would beside a rival that is out.
static inline int shared_seats(const OuroGame *game) {
    return game->snake_count > 1 ? game->snake_count : OURO_DUEL_SEATS;
}

static inline OuroCell cell_after(const OuroGame *game, int seat, OuroDirection way) {
    return ouro_neighbour(game, game->snakes[seat].head, way);
}

static inline int food_distance_after(const OuroRoomMap *map, int seat, OuroDirection way) {
    return ouro_room_measure(map, cell_after(map->game, seat, way), 0).food_distance;
}

// ---- The searches of `hard`, for a living snake in a round that is under way

OuroDirection ouro_hard_duel_move(const OuroGame *game, int seat);
OuroDirection ouro_hard_melee_move(const OuroGame *game, int seat);

#endif
