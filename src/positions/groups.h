// Where the groups of a drawn board's pieces begin. Those below the first are the numbered pairs.
#ifndef POSITIONS_GROUPS_H
#define POSITIONS_GROUPS_H

#include "ouro/rules.h"
#include "positions/drawing/characters.h"

enum {
    OURO_DRAWN_FOODS = sizeof OURO_PAIR_DIGITS,
    OURO_DRAWN_BOXES = OURO_DRAWN_FOODS + OURO_MAX_PIECES,
    OURO_DRAWN_CRATES = OURO_DRAWN_BOXES + OURO_MAX_PIECES,
};

#endif
