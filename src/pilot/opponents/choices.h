// The moves that a snake has, and where each leads.
#ifndef PILOT_OPPONENTS_CHOICES_H
#define PILOT_OPPONENTS_CHOICES_H

#include "pilot/territory.h"

enum {
    CHOICES = 3, // straight on, right and left
};

static inline OuroDirection choice(const OuroGame *game, int seat, int index) {
    static const uint8_t quarter_turns[CHOICES] = {0, 1, 3};
    return (OuroDirection)((game->snakes[seat].heading + quarter_turns[index]) % OURO_DIRECTIONS);
}

static inline OuroCell cell_after(const OuroGame *game, int seat, OuroDirection way) {
    return ouro_neighbour(game, game->snakes[seat].head, way);
}

static inline OuroTerritory room_after(const OuroGame *game, int seat, OuroDirection way) {
    OuroCell next = cell_after(game, seat, way);
    OuroTerritory room;
    ouro_measure_territories(game, &next, 1, &room);
    return room;
}

#endif
