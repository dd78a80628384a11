// The pack of the levels that ship, for native programs. The page fetches the same text as
// levels.txt when it needs it, so that a first visit does not download it.
#ifndef LEVELS_SHIPPED_H
#define LEVELS_SHIPPED_H

#include "base/embedded.h"
#include "levels/pack.h"

extern const EmbeddedFolder pack_files;

static inline Span shipped_pack(void) {
    return (Span){pack_files.files[0].bytes, pack_files.files[0].size};
}

#endif
