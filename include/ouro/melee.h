// Melee's numbers, and what it keeps for each seat. docs/play/melee.md has its rules.
#ifndef OURO_MELEE_H
#define OURO_MELEE_H

#include "ouro/export.h"

#include <stdint.h>

enum {
    OURO_FULL_HEALTH = 100,
    OURO_FOOD_POINTS = 1,
    OURO_KNOCKOUT_POINTS = 3,
    OURO_RESPAWN_MATCH_MS = 90 * 1000,
    OURO_RESPAWN_WAIT_MS = 1000, // time to see where one's snake will come back
};

// In OuroGame.lists. Each round starts it afresh.
typedef struct {
    uint32_t out_step; // the step in which the snake went out, or 0 while it lives
    uint16_t points;   // for food and knockouts; they decide only a match with `respawn`
    uint16_t entry;    // the OuroCell on which it will come back, or 0
    uint8_t entry_way; // the OuroDirection that it will face there
    uint8_t wait;      // steps until then
    uint8_t health;    // each step takes 1, and at 0 it starves
    int8_t beaten_by;  // the seat that knocked it out, or OURO_NOBODY
} OuroFighter;

// The side of a square board on which so many people have room. Bots play on the default board.
OURO_API int ouro_melee_side(int snakes);

#endif
