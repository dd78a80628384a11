// Where the groups of a drawn board's pieces begin. Those below the first are the numbered pairs.
#ifndef ENGINE_TEXT_GROUPS_H
#define ENGINE_TEXT_GROUPS_H

#include "engine/text/characters.h"
#include "ouro/rules.h"

enum {
    OURO_DRAWN_FOODS = sizeof OURO_PAIR_DIGITS,
    OURO_DRAWN_BOXES = OURO_DRAWN_FOODS + OURO_MAX_PIECES,
    OURO_DRAWN_CRATES = OURO_DRAWN_BOXES + OURO_MAX_PIECES,
};

#endif
