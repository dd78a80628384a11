// Many levels in one text, each under a line such as "== meadow" that gives its id, or
// "== nook corners" if it is in a chapter. The levels that ship are such a pack: the journey in its
// order, and then the puzzles, chapter by chapter.
#ifndef LEVELS_PACK_H
#define LEVELS_PACK_H

#include "base/embedded.h"
#include "levels/level.h"

typedef struct {
    Span id;      // a shipped level's name is the catalogue's "level.<id>"
    Span chapter; // may be empty; its name is the catalogue's "chapter.<chapter>"
    Span text;    // for level_read()
} PackEntry;

// Takes the first level off `rest`. False when none is left.
bool pack_next(Span *rest, PackEntry *entry);

// Reads the level with that id, in any letter case, or gives OURO_LEVEL_UNKNOWN.
OuroError pack_read(Span pack, Span id, Level *level);

// The pack of the levels that ship, for native programs. The page fetches the same text as
// levels.txt when it needs it, so that a first visit does not download it.
extern const EmbeddedFolder pack_files;

static inline Span shipped_pack(void) {
    return (Span){pack_files.files[0].bytes, pack_files.files[0].size};
}

#endif
