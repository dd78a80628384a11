// Melee's hazards: cells that take health from a head that ends its turn on them.
//
// They lie under whatever else is on a cell, in layers, and each layer takes the rules'
// `hazard_damage`. A map's layers never change. A royale adds one to every cell outside a safe
// rectangle, which shrinks. docs/play/melee.md has the rules.
#ifndef OURO_HAZARD_H
#define OURO_HAZARD_H

#include "ouro/game.h"

// The cells from `left` to `right` and from `top` to `bottom`, those included. It is empty if
// either pair has crossed.
typedef struct {
    int left;
    int top;
    int right;
    int bottom;
} OuroRectangle;

// Whether a game has hazards, or will have.
static inline bool ouro_has_hazards(const OuroGame *game) {
    return game->hazards.mapped || game->rules.ruleset == OURO_RULESET_ROYALE;
}

// What a royale has left so far, and in any other game the whole board. After
// `game->hazards.shrink_wait` more steps it loses a row or column, on a side that nobody can know.
OURO_API OuroRectangle ouro_safe_rectangle(const OuroGame *game);

OURO_API int ouro_hazard_layers(const OuroGame *game, OuroCell cell);

// The health that a head loses on a cell, besides the 1 of every turn, unless it eats there. A
// negative amount heals, up to full health.
OURO_API int ouro_hazard_damage(const OuroGame *game, OuroCell cell);

// Whether the hazards on a cell would kill even a snake in full health.
static inline bool ouro_is_deadly(const OuroGame *game, OuroCell cell) {
    return ouro_hazard_damage(game, cell) >= OURO_FULL_HEALTH - 1;
}

// The health that a seat's snake would have after moving onto a cell. At 0 it would be out.
OURO_API int ouro_health_after(const OuroGame *game, int seat, OuroCell cell);

#endif
