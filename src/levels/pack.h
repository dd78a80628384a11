// Many levels in one text, each under a line such as "== meadow" that gives its id. The levels that
// ship are such a pack: the journey in its order, and then the puzzles in theirs.
#ifndef LEVELS_PACK_H
#define LEVELS_PACK_H

#include "levels/level.h"

typedef struct {
    Span id;   // a shipped level's name is the catalogue's "level.<id>"
    Span text; // for level_read()
} PackEntry;

// Takes the first level off `rest`. False when none is left.
bool pack_next(Span *rest, PackEntry *entry);

// Reads the level with that id, in any letter case, or gives OURO_LEVEL_UNKNOWN.
OuroError pack_read(Span pack, Span id, Level *level);

#endif
